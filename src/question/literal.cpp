#include "question/literal.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/regex.hpp"
#include "model/printed.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

constexpr std::ptrdiff_t max_depth = 40;

std::optional<Value> read_decimal(std::string_view text) {
  // 12e345 is likelier a hexadecimal string than a float.
  static const PosixRegex code("^[-+]*0[0-9]|^[0-9]+[eE][0-9]{3,}$|\\.$");
  static const PosixRegex rounded("^(~|≈) *");
  std::string number = replace_all(replace_all(replace_all(text, "−", "-"), "¯", "-"), "…", "...");
  if (number.find('.') < number.find("..."))
    number = rounded.after_start(number.ends_with("...") ? number.substr(0, number.size() - 3) : number);
  const auto value = read_number(number);
  return value && !code.is_in(number) ? value : std::nullopt;
}

/// Checked first, since each level is another pass over the text.
bool is_nested_too_deep(std::string_view text) {
  std::ptrdiff_t depth = 0;
  return std::ssize(text) > max_depth && std::ranges::any_of(mask_strings(text), [&](char letter) {
           if (contains_any("])}", {&letter, 1})) --depth;
           return contains_any("[({", {&letter, 1}) && ++depth > max_depth;
         });
}

}  // namespace

bool is_same_sort(const Value& left, const Value& right) {
  const auto sort_of = [](const Value& value) {
    return std::tuple(value.as_double().has_value(), value.get<std::string>() != nullptr,
                      value.get<Value::List>() != nullptr, value.get<bool>() != nullptr, value.is_null());
  };
  return sort_of(left) == sort_of(right);
}

std::optional<Value> LiteralReader::read_items(std::string_view text, std::size_t depth) {
  Value::List items;
  if (const auto rows = split_outside_values(text, ";"); rows.size() > 1) {
    for (const std::string_view row : rows) {
      const auto read_row = is_bracketed(row) ? read(row, depth) : read_items(row, depth);
      if (!read_row) return std::nullopt;
      items.push_back(*read_row);
    }
    return items;
  }
  auto pieces = split_outside_values(text, ",");
  if (pieces.size() == 1) pieces = split_outside_values(text, " ");
  if (!pieces.empty() && pieces.back().empty()) pieces.pop_back();
  const bool is_phrase = pieces.size() > 1 && !contains(text, ",");
  for (const std::string_view piece : pieces) {
    auto item = read(piece, depth);
    // `(see the rules)` is no list of words.
    if (!item || (is_phrase && piece.size() > 2 && std::islower(static_cast<unsigned char>(piece[1])) != 0 &&
                  item == Value(piece)))
      return std::nullopt;
    items.push_back(std::move(*item));
  }
  return items;
}

std::optional<Value> LiteralReader::read_members(std::string_view text, std::size_t depth) {
  Value::Object members;
  for (const std::string_view member : split_outside_values(text, ",")) {
    if (member.empty()) continue;
    auto sides = split_outside_values(member, ":");
    if (sides.size() != 2) sides = split_outside_values(member, "=>");
    const auto value = sides.size() == 2 ? read(sides[1], depth) : std::nullopt;
    if (!value) return std::nullopt;
    members.emplace_back(is_quoted(sides[0]) ? unescaped(quoted_start(sides[0]).content) : sides[0], *value);
  }
  return members;
}

std::optional<Value> LiteralReader::read(std::string_view text, std::size_t depth) {
  text = trim(text);
  if (text.empty() || depth > max_depth) return std::nullopt;
  if (is_quoted(text)) return unescaped(quoted_start(text).content);
  if (text == R"('\')" || text == R"("\")") return "\\";
  if (is_bracketed(text)) {
    const std::string inside =
        replace_all(replace_all(text.substr(1, text.size() - 2), "\n", " "), "\t", " ");
    const std::string mask = mask_values(inside);
    // `(x+1)` is no list of one word.
    if (text[0] == '(' && !inside.empty() && !contains_any(mask, ", ") && !is_literal(inside))
      return std::nullopt;
    const bool is_map = text[0] == '{' && (contains(mask, ":") || contains(mask, "=>"));
    return is_map ? read_members(inside, depth + 1) : read_items(inside, depth + 1);
  }
  const std::string word = lowercase(text.substr(0, 10));
  if (word == "true" || word == "truthy") return true;
  if (word == "false" || word == "falsy" || word == "falsey") return false;
  if (word == "null" || word == "none" || word == "nil") return Value();
  if (auto number = read_decimal(text); number && (depth == 0 || !numbers_are_words_)) return number;
  if (depth == 0 || contains(text, "...") || contains(text, "…") || contains_any(text, "[](){}\""))
    return std::nullopt;
  saw_bare_word_ = true;
  return text;
}

std::optional<Value> LiteralReader::value(std::string_view text) {
  return is_nested_too_deep(text) ? std::nullopt : read(text, 0);
}

std::optional<Value> LiteralReader::bare_list(std::string_view text) {
  if (is_nested_too_deep(text)) return std::nullopt;
  auto list = read_items(replace_all(trim(text), "\t", " "), 0);
  if (!list || trim(text).empty()) return std::nullopt;
  const Value::List& items = *list->get<Value::List>();
  const auto is_like_first = [&](const Value& item) { return is_same_sort(item, items[0]); };
  return std::ranges::all_of(items, is_like_first) ? list : std::nullopt;
}

std::string_view without_comment(std::string_view text) {
  if (!contains_any(text, "#/") || contains(text, "\n")) return text;
  const std::string mask = replace_all(mask_values(text), "\t", " ");
  const std::size_t start = std::min(
      {mask.find(" # "), mask.find(" //"), mask.starts_with('#') ? std::string::npos : mask.find("   #")});
  // Rows of art hold these signs too, but no letters or digits after them.
  static const PosixRegex words("[[:alnum:]]");
  if (start == std::string::npos || trim(text.substr(0, start)).empty() || !words.is_in(text.substr(start)))
    return text;
  return trim_end(text.substr(0, start));
}

std::string_view without_remark(std::string_view text) {
  constexpr std::array openers{" (",  " #",  " -- ", " - ",      " <-",    " ←",   " /*",  " % ", "; ",
                               " = ", " — ", "  ",   " because", " since", " as ", " is ", ": ",  " ["};
  text = without_comment(text);
  const bool is_punctuated = text.ends_with(',') || text.ends_with(';') || text.ends_with('.');
  if (is_punctuated && is_literal(text.substr(0, text.size() - 1))) return text.substr(0, text.size() - 1);
  if (is_literals(text) || contains(text, "\n")) return text;
  const std::string mask = replace_all(mask_values(text), "\t", " ");
  std::size_t start = std::string::npos;
  for (const std::string_view opener : openers) {
    const std::size_t at = mask.find(opener);
    if (at < start && is_literals(text.substr(0, at))) start = at;
  }
  // Brackets and quotes show where a value ends, so any words may follow them.
  static const PosixRegex closed("^[[\"]_*[]\"],? ");
  static const PosixRegex words("^[A-Za-z]+ [A-Za-z]");
  if (const std::string_view rest = closed.after_start(mask); rest.size() < mask.size() && words.is_in(rest))
    start = std::min(start, mask.size() - rest.size());
  if (start == std::string::npos) return text;
  const std::string_view values = trim_end(text.substr(0, start));
  return values.ends_with(',') ? values.substr(0, values.size() - 1) : values;
}

std::optional<std::size_t> remove_worded_remarks(std::span<std::string> texts) {
  static const PosixRegex words("^ [^A-Za-z]*[A-Za-z].*[a-z]{2}");
  std::optional<std::size_t> guessed;
  for (const std::string_view opener : {" #", " //", " (", " <-", " ←", " -- ", " — ", " - ", "  "}) {
    const bool is_comment = opener == " #" || opener == " //";
    std::vector<std::string> bare;
    for (const std::string& text : texts) {
      const std::size_t start = replace_all(mask_strings(text), "\t", " ").find(opener);
      const std::string_view rest = std::string_view(text).substr(std::min(start, text.size()));
      const bool is_worded = words.is_in(rest) || (opener == " (" && start == text.find(' ') &&
                                                   texts.size() > 2 && !is_literals(text.substr(0, start)));
      const bool is_remark = start > 0 && !contains(text, "\n") &&
                             (is_comment ? without_comment(text) != text : is_worded) &&
                             (opener != " (" || rest.ends_with(')'));
      bare.emplace_back(is_remark ? trim_end(text.substr(0, start)) : text);
    }
    // A dash or a gap is ordinary between words, so it parts a remark only from texts that have no spaces.
    const bool is_ordinary = opener == " - " || opener == "  ";
    const auto has_sign = [&](const std::string& text) {
      static const PosixRegex spaced("^[^ ]* [^- ]");
      if (is_ordinary) return spaced.is_in(mask_strings(text));
      return !text.starts_with('(') &&
             mask_strings(text).find(opener.substr(is_comment ? 0 : 1)) != std::string::npos;
    };
    const auto shortened = std::ranges::mismatch(bare, texts).in1;
    if (shortened == bare.end() || std::ranges::any_of(bare, has_sign)) continue;
    if (!is_comment && !guessed && !holds_for_most(bare, is_literals)) guessed = shortened - bare.begin();
    std::ranges::move(bare, texts.begin());
  }
  return guessed;
}

std::optional<bool> truth_of_word(std::string_view text) {
  static const PosixRegex yes("^(1|y|yes|t|true|truthy|valid)$");
  static const PosixRegex no("^(0|n|no|f|false|false?y|invalid)$");
  const std::string word = lowercase(text);
  return yes.is_in(word) || no.is_in(word) ? std::optional(yes.is_in(word)) : std::nullopt;
}

bool is_grouped_number(std::string_view text) {
  // Between spaces, only a group such as 040 shows that the numbers are one.
  static const PosixRegex grouped(
      "^-?[1-9][0-9]{0,2}((,[0-9]{3})+|(_[0-9]{3})+|( [0-9]{3})* 0[0-9]{2}( [0-9]{3})*)$");
  return grouped.is_in(text);
}

std::vector<std::pair<std::string, std::string>> named_fields(std::string_view text) {
  static const PosixRegex name("^[A-Za-z]\\w*\\s*$");
  const std::string mask = mask_values(text);
  std::vector<std::pair<std::string, std::string>> fields;
  std::size_t start = 0;  // Of the last field's text.
  const auto end_field = [&](std::size_t end) {
    const std::string_view value = trim(text.substr(start, end - start));
    if (!fields.empty()) fields.back().second = value.substr(0, value.find_last_not_of(",; ") + 1);
    return !fields.empty() || value.empty();
  };
  for (std::size_t from = 0, sign = 0; (sign = mask.find_first_of("=:", from)) != std::string::npos;
       from = sign + 1) {
    const std::size_t gap = trim_end(text.substr(from, sign - from)).find_last_of(" \t\n,;");
    const std::string_view word = text.substr(from + gap + 1, sign - from - gap - 1);
    if (!name.is_in(word) || (from > 0 && gap == std::string::npos)) continue;
    if (!end_field(from + gap + 1)) return {};
    fields.emplace_back(trim(word), "");
    start = sign + 1;
  }
  end_field(text.size());
  return fields;
}

std::string_view arguments_of_call(std::string_view text) {
  static const PosixRegex callee("^(>>> |> |assert |print )?[A-Za-z_][A-Za-z0-9_]* ?");
  const std::string_view rest =
      callee.after_start(text.ends_with(';') ? text.substr(0, text.size() - 1) : text);
  const bool is_call = rest.data() != text.data() && rest.starts_with('(') && is_bracketed(rest);
  return is_call ? rest.substr(1, rest.size() - 2) : std::string_view();
}

}  // namespace caddie::question
