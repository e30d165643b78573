#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace caddie::inline base {

/// The text as one word of a POSIX shell, quoted only if it must be.
inline std::string shell_word(std::string_view text) {
  constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
  if (!text.empty() && text.find_first_not_of(safe) == std::string_view::npos) return std::string(text);
  return '\'' + replace_all(text, "'", R"('\'')") + '\'';
}

}  // namespace caddie::inline base
