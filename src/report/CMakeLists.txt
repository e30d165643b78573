caddie_layer(report caddie_model)

# The page's style and script are compiled in, so that a leaderboard is one file.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS html/page.css html/page.js)
file(READ html/page.css page_style)
file(READ html/page.js page_script)
configure_file(html/assets.cpp.in assets.cpp @ONLY)
target_sources(caddie_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
