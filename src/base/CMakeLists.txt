caddie_layer(base fmt::fmt PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)
target_link_libraries(caddie_base PRIVATE PkgConfig::pcre2)

file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/caddie)
file(RELATIVE_PATH helpers_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/caddie)
set_property(SOURCE install.cpp PROPERTY COMPILE_DEFINITIONS
  CADDIE_VERSION="${PROJECT_VERSION}"
  CADDIE_DATA_FROM_BIN="${data_from_bin}"
  CADDIE_HELPERS_FROM_BIN="${helpers_from_bin}")
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/caddie-source SYMBOLIC)
