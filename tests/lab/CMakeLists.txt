caddie_tests(lab caddie_lab)
