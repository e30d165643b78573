#pragma once

#include <yaml-cpp/eventhandler.h>

#include <string_view>

namespace caddie::inline corpus {

/// Sends the events that yaml-cpp would, many times faster, for the YAML that programs write. Stops and gives
/// false at a fault or at anything rarer, such as a tab, an anchor, a folded block or an empty value.
bool send_common_yaml(std::string_view text, YAML::EventHandler& handler);

}  // namespace caddie::inline corpus
