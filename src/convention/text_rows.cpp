#include "convention/text_rows.hpp"

#include "convention/renaming.hpp"

namespace caddie::inline convention {

Value::List lines_of(std::string_view text) {
  if (text.empty()) return {};
  const auto lines = split(text, '\n');
  return {lines.begin(), lines.end()};
}

Value::List characters_of(std::string_view text) {
  const auto characters = split_characters(text);
  return {characters.begin(), characters.end()};
}

std::string rows_as_text(const Value::List& items, Shape shape) {
  std::vector<std::string> parts;
  for (const auto& item : items) {
    if (const auto* cells = item.get<Value::List>()) {
      parts.push_back(rows_as_text(*cells, shape == Shape::matrix ? Shape::matrix : Shape::flat));
    } else {
      parts.push_back(item.get<std::string>() != nullptr ? *item.get<std::string>() : label_text(item));
    }
  }
  const bool holds_rows = !items.empty() && items.front().get<Value::List>() != nullptr;
  return join(parts, shape == Shape::flat ? "" : shape == Shape::matrix && !holds_rows ? " " : "\n");
}

}  // namespace caddie::inline convention
