// As the language's own source would write it: a string in quotes, and `_3` where that is minus three.
#include "convention/encoding.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/lexer.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

std::string literal_of(const Value& value, const Type& type, const Dialect& dialect) {
  const auto* items = value.get<Value::List>();
  if (items == nullptr) {
    const bool is_fraction = innermost(type).kind == Kind::fraction;
    const std::string text = is_fraction ? *value.get<std::string>() : to_json(value);
    const bool has_own_sign = (is_fraction || value.as_double()) && !dialect.minus.empty();
    return has_own_sign ? replace_all(text, "-", dialect.minus) : text;
  }
  std::vector<std::string> parts;
  for (const auto& item : *items) parts.push_back(literal_of(item, type, dialect));
  const auto list =
      dialect.list_literals.empty() ? Dialect::ListLiteral{"[", ", ", "]"} : dialect.list_literals[0];
  return list.open + join(parts, list.separator) + list.close;
}

/// With JSON's brackets and commas in place of the list's own, outside strings.
std::string in_brackets(std::string_view text, const Dialect::ListLiteral& list) {
  const std::string_view gap = trim(list.separator).empty() ? list.separator : trim(list.separator);
  std::string json;
  const auto translates = [&](std::string_view own, char usual) {
    if (own.empty() || !text.starts_with(own)) return false;
    text.remove_prefix(own.size());
    if (usual == ']' && json.ends_with(',') && gap == " ") json.pop_back();
    // Spaces that separate may also pad.
    const bool is_padding =
        own == " " && (json.empty() || std::string_view("[,\n").find(json.back()) != json.npos);
    if (!is_padding) json += usual;
    return true;
  };
  while (!text.empty()) {
    if (translates(list.open, '[') || translates(list.close, ']') || translates(gap, ',')) continue;
    const std::size_t size = std::max<std::size_t>(quoted_start(text, Writer::program).length, 1);
    json += text.substr(0, size);
    text.remove_prefix(size);
  }
  return json;
}

/// A text of several lines may be printed as the list of them.
std::optional<Value> as_lines(const Value& value) {
  const auto* items = value.get<Value::List>();
  if (items == nullptr) return std::nullopt;
  std::vector<std::string> lines;
  for (const auto& item : *items) {
    if (item.get<std::string>() == nullptr) return std::nullopt;
    lines.push_back(*item.get<std::string>());
  }
  return join(lines, "\n");
}

std::optional<Value> read_own_literal(const Value& given, const Type& type, const Dialect& dialect) {
  const auto* printed = given.get<std::string>();
  if (printed == nullptr) return std::nullopt;
  std::string text(trim(*printed));
  for (const auto& list : dialect.list_literals) {
    if (!list.open.empty() && text.find(list.open) != std::string::npos) text = in_brackets(text, list);
  }
  if (innermost(type).kind == Kind::string) {
    const auto value = read_literal(text);
    if (auto lines = value && type.kind == Kind::string ? as_lines(*value) : std::nullopt) return lines;
    return value && (type.kind == Kind::list || value->get<std::string>() != nullptr) ? value : std::nullopt;
  }
  if (!dialect.minus.empty()) text = replace_all(text, dialect.minus, "-");
  const auto fraction = type.kind == Kind::floating ? read_fraction(text) : std::nullopt;
  return fraction ? as_number(*fraction) : text;
}

}  // namespace

Encoding literal_encoding() {
  return {.key = "literal",
          .description = "{} as a literal",
          .oddity = {.to_program = 1, .as_result = 1},
          .fits = [](const Type& type) { return type.kind != Kind::grid; },
          .write =
              [](const Encoding::Writing& writing) {
                return Value(literal_of(writing.value, writing.type, writing.dialect));
              },
          .read = read_own_literal};
}

}  // namespace caddie::inline convention
