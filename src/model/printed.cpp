#include "model/printed.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/lexer.hpp"

namespace caddie::inline model {
namespace {

/// What is between any quotes, as it would be between double ones.
std::string requoted(std::string_view content) {
  std::string json;
  for (std::size_t at = 0; at < content.size(); ++at) {
    if (content[at] == '\\' && at + 1 < content.size()) {
      if (content[++at] != '\'' && content[at] != '`') json += '\\';
    } else if (content[at] == '"') {
      json += '\\';
    }
    json += content[at];
  }
  return json;
}

std::string literal_as_json(std::string_view text) {
  std::string json;
  while (!text.empty()) {
    const auto [content, quoted] = quoted_start(text, Writer::program);
    const std::size_t letters =
        std::ranges::find_if(text, [](unsigned char one) { return std::isalpha(one) == 0; }) - text.begin();
    if (quoted > 0) {
      const bool is_closed = quoted == content.size() + 2;
      json += '"' + requoted(content) + (is_closed ? "\"" : "");
    } else if (letters > 0) {
      const std::string word = lowercase(text.substr(0, letters));
      json += word == "none" || word == "nil" ? "null" : word;
    } else {
      if (text[0] == ')' && json.ends_with(',')) json.pop_back();
      json += text[0] == '(' ? '[' : text[0] == ')' ? ']' : text[0];
    }
    text.remove_prefix(std::max({quoted, letters, std::size_t{1}}));
  }
  return json;
}

Value read_list(std::string_view text, const Type& item) {
  const bool has_fractions = innermost(item).kind == Kind::fraction;
  auto literal = has_fractions ? read_literal(with_plain_fractions(text, "\"")) : read_literal(text);
  if (literal && literal->get<Value::List>() != nullptr) return *literal;
  Value::List items;
  if (item.kind == Kind::string || item.kind == Kind::list || item.kind == Kind::any) {
    for (const auto line : split_lines(text)) items.push_back(read_printed(line, item));
    return items;
  }
  text = trim(text);
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const std::string spaced = replace_all(has_fractions ? with_plain_fractions(text, "") : text, ",", " ");
  for (const auto word : split_words(spaced)) items.push_back(read_printed(word, item));
  return items;
}

}  // namespace

std::optional<Value> read_number(std::string_view word) {
  if (auto integer = Value::parse_integer(word)) return integer;
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  double real = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), real);
  if (error == std::errc::invalid_argument || end != word.data() + word.size()) return std::nullopt;
  // from_chars does not say which end of the range was passed, and a number that is too small is 0.
  if (error == std::errc::result_out_of_range) real = std::strtod(std::string(word).c_str(), nullptr);
  if (!std::isfinite(real)) return std::nullopt;
  // From 2^53 a double would round the digits of a whole number that is written with a point.
  const std::size_t point = word.find('.');
  if (std::abs(real) >= 0x1p53 && word.find_first_not_of('0', point + 1) == std::string_view::npos)
    return Value::parse_integer(word.substr(0, point));
  return Value(real);
}

std::optional<Value> read_literal(std::string_view text) {
  if (auto json = try_parse_json(text)) return json;
  return try_parse_json(literal_as_json(text));
}

Value read_printed(std::string_view text, const Type& type) {
  const std::string_view word = trim(text);
  switch (type.kind) {
    case Kind::integer:
    case Kind::floating:
    case Kind::fraction:
      return read_number(word).value_or(word);
    case Kind::boolean:
      if (const std::string truth = lowercase(word); truth == "true" || truth == "1") return true;
      if (const std::string truth = lowercase(word); truth == "false" || truth == "0") return false;
      return word;
    case Kind::list:
      return read_list(text, type.item.at(0));
    case Kind::any:
      return read_literal(word).value_or(text);
    case Kind::string:
    case Kind::grid:
      break;
  }
  return text;
}

}  // namespace caddie::inline model
