caddie_tests(cli caddie_answer caddie_report)
add_dependencies(cli_tests caddie)
