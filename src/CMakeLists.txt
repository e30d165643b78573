# Each layer uses only those before it. One that has no CMakeLists.txt is not built.
foreach(layer base model corpus answer sandbox judge lab exchange report cli)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()
