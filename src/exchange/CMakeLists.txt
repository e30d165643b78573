caddie_layer(exchange caddie_cases caddie_question)

# The files under templates/ are compiled in, so that they need no place in an installation.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/templates
  templates/*.md templates/*.py templates/*.yaml)
set(entries "")
foreach(name ${templates})
  caddie_embed(text templates/${name})
  string(APPEND entries "{\"${name}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT templates.inc CONTENT "@entries@" @ONLY)
target_include_directories(caddie_exchange PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
