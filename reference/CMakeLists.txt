caddie_layer(reference caddie_model)
