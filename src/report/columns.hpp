#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "report/wording.hpp"

namespace caddie::report {

/// The spaces that bring printable text up to `width` columns.
inline std::string padding(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, display_width(text)), ' ');
  return spaces;
}

inline std::string pad(const std::string& text, std::size_t width) {
  return text + padding(text, width);
}

inline std::string pad_left(const std::string& text, std::size_t width) {
  return padding(text, width) + text;
}

}  // namespace caddie::report
