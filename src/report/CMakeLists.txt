caddie_layer(report caddie_model)
