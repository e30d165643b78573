caddie_layer(model caddie_base Boost::json nlohmann_json::nlohmann_json)
