#pragma once

#include <string_view>
#include <vector>

namespace caddie::question {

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
