caddie_tests(cases caddie_cases rapidcheck)
