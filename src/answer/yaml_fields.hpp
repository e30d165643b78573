#pragma once

#include "corpus/yaml.hpp"
#include "model/names.hpp"

/// Optional members of a map in a sidecar.
namespace caddie::inline answer {

template <typename Enum>
std::optional<Enum> read_name(const YamlNode& map, std::string_view key, const std::string& what) {
  const YamlNode* node = map.find(key);
  if (node == nullptr) return std::nullopt;
  return parse_name<Enum>(node->text(), what, node->where());
}

inline std::string read_text(const YamlNode& map, std::string_view key) {
  const YamlNode* node = map.find(key);
  return node == nullptr || node->form == YamlNode::Form::null ? "" : node->text();
}

}  // namespace caddie::inline answer
