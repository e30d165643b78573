#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

/// Finds the strings and brackets of literals, in what programs print and in what people write.
namespace caddie::inline model {

enum class Writer {
  person,   ///< May use curly quotes. A quote before a letter, or one that is never closed, is no string's.
  program,  ///< Every straight quote opens a string, which runs to the end if it is never closed.
};

/// What is between the quotes of the string that `text` starts with, and how long that is with its quotes.
struct QuotedStart {
  std::string_view content;
  std::size_t length = 0;  ///< 0 if it starts with no string.
};
QuotedStart quoted_start(std::string_view text, Writer writer = Writer::person);

/// The text of a string, given what is between its quotes. An unknown escape stays as it is.
std::string unescaped(std::string_view content);

inline bool is_quoted(std::string_view text) {
  return !text.empty() && quoted_start(text).length == text.size();
}

/// The text with `_` for every byte between quotes, so that a search of it passes over strings.
std::string mask_strings(std::string_view text);
/// Likewise for what is between matching brackets too.
std::string mask_values(std::string_view text);

/// Whether the text starts with a bracket that its last character closes.
bool is_bracketed(std::string_view text);

/// The trimmed pieces between the separators that stand outside strings and brackets. If the separator is
/// whitespace, there are no empty ones.
std::vector<std::string_view> split_outside_values(std::string_view text, std::string_view separator);

}  // namespace caddie::inline model
