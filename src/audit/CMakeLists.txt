caddie_layer(audit caddie_batch caddie_lab)
