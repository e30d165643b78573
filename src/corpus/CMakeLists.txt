caddie_layer(corpus caddie_model yaml-cpp::yaml-cpp)
