caddie_tests(model)
