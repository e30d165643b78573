set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# With no batches, two files that share a private name clash at once, and not when a third is added.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Most layers only wait for a jail or a file, and -O2 would double the time to compile them.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these falsely inside std::string and std::variant (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # Collecting its garbage less often saves a twentieth of the build.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()
if(CADDIE_WERROR)
  add_compile_options(-Werror)
endif()

# What runs inside the jail does not link this: a sanitizer's runtime cannot live under its filter.
add_library(caddie_options INTERFACE)
target_include_directories(caddie_options INTERFACE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
if(NOT CMAKE_UNITY_BUILD)
  # Each file would spend most of its time on these.
  target_precompile_headers(caddie_options INTERFACE <algorithm> <chrono> <filesystem> <functional> <map> <memory>
    <mutex> <optional> <set> <span> <string> <variant> <vector> <fmt/core.h>)
endif()
if(CADDIE_SANITIZE)
  target_compile_options(caddie_options INTERFACE -fsanitize=${CADDIE_SANITIZE} -fno-sanitize-recover=all)
  target_link_options(caddie_options INTERFACE -fsanitize=${CADDIE_SANITIZE})
endif()

# caddie_layer(NAME [DEPENDENCY...]): the library caddie_NAME, from every source under the current folder.
function(caddie_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(caddie_${name} STATIC ${sources})
  target_link_libraries(caddie_${name} PUBLIC caddie_options ${ARGN})
endfunction()

# caddie_optimize(OPTION TARGET...): in a release, over the usual -O1.
function(caddie_optimize option)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${option}>)
  endforeach()
endfunction()

# caddie_embed(VARIABLE FILE...): the files' text, which is read again when they change.
function(caddie_embed variable)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(whole "")
  foreach(name ${ARGN})
    file(READ ${name} text)
    string(APPEND whole "${text}")
  endforeach()
  set(${variable} "${whole}" PARENT_SCOPE)
endfunction()
