caddie_tests(corpus caddie_corpus rapidcheck)
