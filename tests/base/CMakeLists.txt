caddie_tests(base)
