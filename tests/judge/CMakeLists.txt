caddie_tests(judge caddie_judge)
