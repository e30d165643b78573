find_package(rapidcheck REQUIRED CONFIG)
caddie_tests(lab caddie_lab rapidcheck)
