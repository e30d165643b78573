caddie_tests(plan caddie_batch)
