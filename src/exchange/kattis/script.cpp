#include "exchange/kattis/script.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "exchange/templates.hpp"
#include "model/json.hpp"

namespace caddie::exchange::kattis {
namespace {

constexpr std::string_view settings_start = "SETTINGS: dict[str, Any] = json.loads(";

std::string template_name(std::string_view name) {
  return fmt::format("kattis/{}.{}", name, script_extension);
}

void append(std::string_view name, const Value& settings, std::set<std::string_view>& seen,
            std::string& text) {
  if (!seen.insert(name).second) return;
  for (const auto line : split_lines(templates().at(template_name(name)))) {
    if (line.starts_with("from ") && templates().contains(template_name(split_words(line)[1]))) {
      append(split_words(line)[1], settings, seen, text);
    } else if (line.starts_with(settings_start)) {
      // A JSON string is a string literal of the script's language too.
      text += fmt::format("{}{})\n", settings_start, to_json(to_json(settings)));
    } else {
      text.append(line).push_back('\n');
    }
  }
}

}  // namespace

std::string render_script(std::string_view name, const Value& settings) {
  std::set<std::string_view> seen;
  std::string text;
  append(name, settings, seen, text);
  return text;
}

std::optional<Value> script_settings(std::string_view name, std::string_view text) {
  const std::size_t start = text.find(settings_start);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(start + settings_start.size());
  const auto literal = try_parse_json(rest.substr(0, rest.find(")\n")));
  if (!literal || literal->get<std::string>() == nullptr) return std::nullopt;
  auto settings = try_parse_json(*literal->get<std::string>());
  return settings && render_script(name, *settings) == text ? settings : std::nullopt;
}

}  // namespace caddie::exchange::kattis
