caddie_layer(batch caddie_plan)
