add_library(sandbox_support STATIC catalogue.cpp support.cpp)
target_link_libraries(sandbox_support PUBLIC caddie_sandbox test_support)
caddie_tests(sandbox sandbox_support)

add_executable(sandbox_soak soak.cpp)
target_link_libraries(sandbox_soak PRIVATE sandbox_support)
add_test(NAME sandbox.short_soak COMMAND sandbox_soak 200)
