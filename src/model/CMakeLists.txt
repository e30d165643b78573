caddie_layer(model caddie_base nlohmann_json::nlohmann_json)
