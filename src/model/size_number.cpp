#include "model/size_number.hpp"

#include <fmt/core.h>

#include <cmath>

namespace caddie::inline model {

std::string size_number(double size) {
  return fmt::format("{}", std::round(size * 1000) / 1000);
}

Value size_to_json(double size) {
  constexpr double largest_exact = 1e15;
  const bool is_whole = size == std::floor(size) && size < largest_exact;
  return is_whole ? Value(static_cast<std::int64_t>(size)) : Value(size);
}

}  // namespace caddie::inline model
