#include "corpus/yaml_scalar.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/text.hpp"

namespace caddie::inline corpus {
namespace {

/// Stands for a backslash. No UTF-8 text has this byte.
constexpr char hidden_backslash = '\xF8';
constexpr std::size_t unit_escape_size = std::string_view("\\uD83D").size();

/// The UTF-16 unit of an escape such as `\uD83D`, if it is a surrogate; else 0.
char32_t surrogate_at(std::string_view escape) {
  if (escape.size() < unit_escape_size || escape[1] != 'u') return 0;
  unsigned unit = 0;
  std::from_chars(escape.data() + 2, escape.data() + unit_escape_size, unit, 16);
  return unit >= 0xD800 && unit <= 0xDFFF ? unit : 0;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

int indent_of(std::string_view line) {
  return static_cast<int>(std::min(line.find_first_not_of(' '), line.size()));
}

std::size_t closing_quote(std::string_view source) {
  const char mark = source[0];
  for (std::size_t at = 1; at < source.size(); ++at) {
    const bool is_escape = mark == '"' ? source[at] == '\\' : source.substr(at).starts_with("''");
    if (!is_escape && source[at] == mark) return at;
    if (is_escape) ++at;
  }
  return std::string_view::npos;
}

void check_quote(std::string_view source, std::optional<int> indent, const Location& where) {
  const std::size_t end = closing_quote(source);
  if (end == std::string_view::npos)
    throw InputError(where, "not valid YAML: the quote that opens on this line is never closed");
  std::string_view inside = source.substr(0, end);
  take_line(inside);
  for (int number = where.line + 1; indent && !inside.empty(); ++number) {
    const std::string_view line = take_line(inside);
    const auto words = split_words(line);
    if (indent_of(line) > *indent || words.empty() || (words[0] != "-" && !words[0].ends_with(':'))) continue;
    throw InputError(
        where,
        fmt::format("not valid YAML: the quote that opens on this line is still open on line {}", number));
  }
}

/// A block takes its indentation from its first line, unless its header has a number.
void check_block(std::string_view source, int indent, Location where) {
  const int header_line = where.line;
  if (take_line(source).substr(0, 3).find_first_of("123456789") != std::string_view::npos) return;
  int first = 0;
  while (!source.empty()) {
    const std::string_view line = take_line(source);
    ++where.line;
    if (trim(line).empty()) continue;
    const int own = indent_of(line);
    if (own <= indent) return;
    if (first == 0) first = own;
    if (own >= first) continue;
    // YAML takes a row such as `###` for a comment, and would drop it and the rest in silence.
    const bool has_words = std::ranges::any_of(line, [](unsigned char c) { return std::isalnum(c) != 0; });
    if (line[own] == '#' && has_words) return;
    throw InputError(where,
                     fmt::format("not valid YAML: this line is indented less than the first of its block. "
                                 "Write |2 for the | on line {}, and put the text's left edge 2 spaces "
                                 "further in than its key",
                                 header_line));
  }
}

std::string with_quoted_end(std::string scalar, std::string_view source) {
  const std::string_view inside = source.substr(0, closing_quote(source));
  if (std::ranges::count(inside.substr(trim_end(inside).size()), '\n') < 2) return scalar;
  // Before one more letter, the breaks are not at the end.
  scalar = YAML::Load(fmt::format("k: {}x{}", inside, source[0]))["k"].Scalar();
  scalar.pop_back();
  return scalar;
}

std::string with_folded_end(std::string scalar, std::string_view source, int parent_indent) {
  const std::string_view header = split_words(take_line(source)).at(0);
  const std::size_t digit = header.find_first_of("123456789");
  int indent = digit == std::string_view::npos ? 0 : parent_indent + header[digit] - '0';
  std::string_view last;
  std::size_t breaks = 0;
  while (!source.empty()) {
    const bool is_ended = source.find('\n') != std::string_view::npos;
    std::string_view line = take_line(source);
    if (line.ends_with('\r')) line.remove_suffix(1);
    const int own = indent_of(line);
    const bool is_spaces = own == std::ssize(line);
    if (indent == 0 && !is_spaces) indent = std::max(own, parent_indent + 1);
    if (!is_spaces && own < indent) break;
    if (indent > 0 && std::ssize(line) > indent) {
      last = line.substr(indent);
      breaks = 0;
    }
    if (is_ended) ++breaks;
  }
  const std::size_t start = last.empty() ? std::string::npos : scalar.rfind(last);
  if (start == std::string::npos) return scalar;
  scalar.resize(start + last.size());
  if (header.find('+') == std::string_view::npos) breaks = std::min<std::size_t>(breaks, 1);
  return scalar.append(header.find('-') == std::string_view::npos ? breaks : 0, '\n');
}

}  // namespace

std::optional<std::string> with_escapes_hidden(std::string_view text) {
  std::optional<std::string> hidden;
  for (auto at = text.find('\\'); at < text.size() - 1; at = text.find('\\', at + 2)) {
    if (text[at + 1] != '_' && text[at + 1] != 'N' && surrogate_at(text.substr(at)) == 0) continue;
    if (!hidden && text.find(hidden_backslash) != std::string_view::npos) break;
    (hidden ? *hidden : hidden.emplace(text))[at] = hidden_backslash;
  }
  return hidden;
}

std::string with_escapes_restored(std::string_view scalar, bool is_double_quoted, const Location& where) {
  if (!is_double_quoted) return replace_all(scalar, {&hidden_backslash, 1}, "\\");
  std::string text;
  for (std::size_t at = 0; (at = scalar.find(hidden_backslash)) != std::string_view::npos;) {
    text += scalar.substr(0, at);
    scalar.remove_prefix(at);
    const char32_t high = surrogate_at(scalar);
    if (high == 0) {
      text += to_utf8(scalar.substr(1).starts_with('_') ? 0xA0 : 0x85);
      scalar.remove_prefix(std::min<std::size_t>(2, scalar.size()));
      continue;
    }
    const std::string_view next = scalar.substr(unit_escape_size);
    const char32_t low = next.starts_with(hidden_backslash) ? surrogate_at(next) : 0;
    if (high >= 0xDC00 || low < 0xDC00) {
      throw InputError(where, fmt::format("not valid YAML: \\{} is half of a surrogate pair",
                                          scalar.substr(1, unit_escape_size - 1)));
    }
    text += to_utf8(0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00));
    scalar = next.substr(unit_escape_size);
  }
  return text.append(scalar);
}

std::string_view after_properties(std::string_view source) {
  // A comment may follow a property.
  while (source.starts_with('&') || source.starts_with('!') || source.starts_with('#')) {
    const std::size_t end = source.find_first_of(source[0] == '#' ? "\n" : whitespace);
    source.remove_prefix(std::min(source.find_first_not_of(whitespace, end), source.size()));
  }
  return source;
}

std::string with_end_mended(std::string scalar, std::string_view source, std::optional<int> indent) {
  if (source.starts_with('"') || source.starts_with('\'')) return with_quoted_end(std::move(scalar), source);
  if (source.starts_with('>') && indent) return with_folded_end(std::move(scalar), source, *indent);
  return scalar;
}

void refuse_old_line_breaks(std::string_view scalar, std::string_view source, const Location& where) {
  if (source.starts_with('"')) return;
  const bool is_folded_quote = source.starts_with('\'') &&
                               source.substr(0, closing_quote(source)).find('\n') != std::string_view::npos;
  for (const std::string_view indented : {"\u0085  ", "\u2028  ", "\u2029  "}) {
    if (scalar.find(is_folded_quote ? trim_end(indented) : indented) == std::string_view::npos) continue;
    throw InputError(where,
                     fmt::format("the versions of YAML read the spaces after {} differently; write this "
                                 "text in double quotes, with an escape for that character",
                                 printable(trim_end(indented))));
  }
}

void check_scalar_end(std::string_view source, std::optional<int> indent, Location where) {
  if (source.starts_with('"') || source.starts_with('\'')) check_quote(source, indent, where);
  if (source.starts_with('|') && indent) check_block(source, *indent, std::move(where));
}

}  // namespace caddie::inline corpus
