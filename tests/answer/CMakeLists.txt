caddie_tests(answer caddie_answer)
