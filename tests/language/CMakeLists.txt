caddie_tests(language caddie_judge)
caddie_script_test(language hosted_test.py)
caddie_script_test(language own_driver_test.py)
