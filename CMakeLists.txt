cmake_minimum_required(VERSION 3.25)
project(caddie VERSION 0.1.0 DESCRIPTION "A code-golf judge and test-corpus tool" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(CADDIE_WERROR "Treat compiler warnings as errors" ON)
option(CMAKE_UNITY_BUILD "Compile each target as one file, which parses its headers once" ON)
set(CADDIE_SANITIZE "" CACHE STRING "Sanitizers for everything outside the jail, such as address,undefined")

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(src)
add_subdirectory(reference)
# These work on every case or cell.
caddie_optimize(-O2 caddie_base caddie_model caddie_corpus caddie_convention caddie_reference)
# This mostly waits for a client or a disk.
caddie_optimize(-Og caddie_server)
include(cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
