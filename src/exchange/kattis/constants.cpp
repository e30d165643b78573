#include "exchange/kattis/constants.hpp"

#include <map>

#include "answer/source.hpp"

namespace caddie::exchange::kattis {
namespace {

/// `YamlNode::find` will not do, since `n` and `N` are two constants.
std::map<std::string, std::string, std::less<>> constant_values(const YamlNode& problem) {
  std::map<std::string, std::string, std::less<>> values;
  const YamlNode* constants = problem.find("constants");
  for (std::size_t i = 0; constants != nullptr && i < constants->keys.size(); ++i) {
    const std::string& name = constants->keys[i].scalar;
    const YamlNode& constant = constants->items[i];
    values[name] = values[name + ".value"] = (constant.is_map() ? constant.at("value") : constant).text();
    for (std::size_t k = 0; k < constant.keys.size(); ++k)
      values[name + '.' + constant.keys[k].scalar] = constant.items[k].text();
  }
  return values;
}

}  // namespace

std::string with_constants(std::string_view text, const YamlNode& problem, Brackets brackets,
                           const Location& where) {
  constexpr std::size_t longest_name = 256;
  const auto values =
      text.find(brackets.open) == std::string_view::npos ? constant_values({}) : constant_values(problem);
  std::string filled;
  while (!text.empty() && filled.size() <= max_source_bytes) {
    const auto rest = text.starts_with(brackets.open) ? text.substr(brackets.open.size(), longest_name) : "";
    const std::size_t end = rest.find(brackets.close);
    const auto found = end == std::string_view::npos ? values.end() : values.find(rest.substr(0, end));
    filled += found == values.end() ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == values.end() ? 1 : brackets.open.size() + end + brackets.close.size());
  }
  if (filled.size() > max_source_bytes) throw InputError(where, "is too large");
  return filled;
}

}  // namespace caddie::exchange::kattis
