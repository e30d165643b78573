caddie_layer(lab caddie_cases caddie_post)
