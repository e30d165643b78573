#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace caddie::question {

/// What is between the quotes of the string that `text` starts with, and how long that is with its quotes.
struct QuotedStart {
  std::string_view content;
  std::size_t length = 0;  ///< 0 if it starts with no string.
};
QuotedStart quoted_start(std::string_view text);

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

struct ArrowPlace {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// The arrows of a line, in any spelling. Those outside strings and brackets and between spaces hide the
/// others, which are then part of a value.
std::vector<ArrowPlace> find_arrows(std::string_view text);

bool starts_with_arrow(std::string_view text);
bool ends_in_arrow(std::string_view text);

}  // namespace caddie::question
