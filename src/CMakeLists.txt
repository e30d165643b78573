# Each layer uses only those before it.
foreach(layer base model corpus answer sandbox judge lab exchange report cli)
  add_subdirectory(${layer})
endforeach()
