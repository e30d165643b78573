caddie_tests(cli)
add_dependencies(cli_tests caddie)
