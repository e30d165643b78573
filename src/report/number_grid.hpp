#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caddie::report {

/// The text of each cell of a list of lists. Rows may differ in length.
using NumberGrid = std::vector<std::vector<std::string>>;

/// A grid up to this size is never cropped. Those of the ARC data sets have at most 30 cells a side.
inline constexpr std::size_t small_grid_side = 32;

/// Nothing unless the text is JSON for a list of lists of integers from -99 to 999, with a cell at least.
std::optional<NumberGrid> small_number_grid(std::string_view text);

/// For what an answer gave in place of one: a cell may be any value but a list, and is cut short if long.
std::optional<NumberGrid> any_number_grid(std::string_view text);

/// A line a row, with no final newline.
std::string aligned_text(const NumberGrid& grid);

/// Nothing for a cell that has no colour.
inline std::optional<int> digit_of(std::string_view cell) {
  return cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9' ? std::optional(cell[0] - '0') : std::nullopt;
}

}  // namespace caddie::report
