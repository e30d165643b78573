caddie_layer(answer caddie_corpus PkgConfig::md4c ZLIB::ZLIB)
