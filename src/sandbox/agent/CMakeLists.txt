# These run inside the jail, so they take no sanitizer and need no shared library but libc.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "warm_library.cpp$")
add_executable(caddie-agent ${sources} ../protocol.cpp ../system.cpp)

add_library(caddie-warm MODULE warm_library.cpp containment.cpp)
set_target_properties(caddie-warm PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
target_compile_options(caddie-warm PRIVATE -fno-exceptions)

foreach(target caddie-agent caddie-warm)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:-z,now LINKER:--as-needed)
endforeach()

install(TARGETS caddie-agent caddie-warm DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/caddie)
