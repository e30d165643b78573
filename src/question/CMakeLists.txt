caddie_layer(question caddie_post)
