find_package(benchmark REQUIRED)

add_executable(spawn_loop spawn_loop.cpp)

add_executable(micro_bench micro_bench.cpp)
target_link_libraries(micro_bench PRIVATE caddie_judge benchmark::benchmark)
