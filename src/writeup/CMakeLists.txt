caddie_layer(writeup caddie_cases caddie_post)
