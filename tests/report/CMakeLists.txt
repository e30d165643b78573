caddie_tests(report caddie_report PkgConfig::md4c)

# Each drives the built program, and exits with 77 if this machine lacks what it needs.
foreach(script browser_test.py slurm_test.sh)
  cmake_path(GET script STEM name)
  add_test(NAME report.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}/caddie
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(report.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()
