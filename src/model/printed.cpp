#include "model/printed.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"

namespace caddie::inline model {
namespace {

/// Copies the string that starts at `at` in double quotes, and gives the place after it.
std::size_t requote(std::string_view text, std::size_t at, std::string& json) {
  const char delimiter = text[at++];
  json += '"';
  for (; at < text.size() && text[at] != delimiter; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      if (text[++at] != '\'' && text[at] != '`') json += '\\';
    } else if (text[at] == '"') {
      json += '\\';
    }
    json += text[at];
  }
  if (at < text.size()) json += '"';
  return at + 1;
}

std::string literal_as_json(std::string_view text) {
  std::string json;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'' || letter == '`') {
      at = requote(text, at, json);
    } else if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
      const std::size_t start = at;
      while (at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0) ++at;
      const std::string word = lowercase(text.substr(start, at - start));
      json += word == "none" || word == "nil" ? "null" : word;
    } else {
      if (letter == ')' && json.ends_with(',')) json.pop_back();
      json += letter == '(' ? '[' : letter == ')' ? ']' : letter;
      ++at;
    }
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
