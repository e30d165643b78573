caddie_layer(lab caddie_judge)
