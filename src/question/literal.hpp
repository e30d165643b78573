#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/lexer.hpp"
#include "model/value.hpp"

namespace caddie::question {

/// Reads values as Python, JavaScript and people write them, and notes what their spelling shows.
class LiteralReader {
 public:
  /// With `numbers_are_words`, a number in a list is a string, as the 2 in `[A, 2, K]`.
  explicit LiteralReader(bool numbers_are_words = false) : numbers_are_words_(numbers_are_words) {}

  /// Nothing unless the whole text is one value. `007` is none, and nor is a list with `...` in it.
  std::optional<Value> value(std::string_view text);
  /// Values of one sort between commas or spaces, with no brackets around them.
  std::optional<Value> bare_list(std::string_view text);

  /// Whether a list held a string with no quotes.
  bool saw_bare_word() const { return saw_bare_word_; }

 private:
  std::optional<Value> read(std::string_view text, std::size_t depth);
  std::optional<Value> read_items(std::string_view text, std::size_t depth);
  std::optional<Value> read_members(std::string_view text, std::size_t depth);

  bool numbers_are_words_;
  bool saw_bare_word_ = false;
};

inline bool is_literal(std::string_view text) {
  return LiteralReader().value(text).has_value();
}

/// Values with no bare word in them: `[1, 2]`, and not `[width, height]`.
inline bool is_strict_literals(std::string_view text) {
  LiteralReader reader;
  return reader.bare_list(text) && !reader.saw_bare_word();
}

/// One value, or a bare list of them.
inline bool is_literals(std::string_view text) {
  return LiteralReader().bare_list(text).has_value();
}

/// Whether both are numbers, both strings, both lists and so on.
bool is_same_sort(const Value& left, const Value& right);

/// The start of the text, without a comment such as `# one letter` at its end.
std::string_view without_comment(std::string_view text);

/// Likewise, and if values come first, without any other remark after them: `120 (5!)`, `6, since 1+2+3`.
std::string_view without_remark(std::string_view text);

/// Takes the words in parentheses, or after `#`, `//`, a dash or a gap, from the end of texts of any sort.
/// A sign that also stands where it starts no remark is the texts' own, and stays. Gives the place of
/// the first text that lost anything but a comment.
std::optional<std::size_t> remove_worded_remarks(std::span<std::string> texts);

/// What 1 and 0, yes and no, and the like stand for.
std::optional<bool> truth_of_word(std::string_view text);

/// `1,234`, which may also be two numbers.
bool is_grouped_number(std::string_view text);

/// The names and the texts in `n = 5, k = 3`; none if the text is not of that form.
std::vector<std::pair<std::string, std::string>> named_fields(std::string_view text);

/// What is between the parentheses of `f(5, 3)`; empty if the text is no call.
std::string_view arguments_of_call(std::string_view text);

/// `f(5, 3)`, and not `Engine (front)`.
inline bool is_call_of_values(std::string_view text) {
  return std::ranges::all_of(split_outside_values(arguments_of_call(text), ","), is_literals);
}

}  // namespace caddie::question
