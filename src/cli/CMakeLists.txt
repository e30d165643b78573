file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(caddie ${sources})
target_link_libraries(caddie PRIVATE caddie_audit caddie_exchange caddie_server Boost::program_options)
