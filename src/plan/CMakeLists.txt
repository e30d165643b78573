caddie_layer(plan caddie_cases caddie_report)
