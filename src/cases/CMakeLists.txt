caddie_layer(cases caddie_judge)
