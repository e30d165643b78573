#pragma once

#include <string>
#include <vector>

#include "model/builtin.hpp"
#include "reference/common/cell.hpp"

namespace caddie::reference::fire_escape {

inline constexpr char wheat = '.';
inline constexpr char fire = 'F';
inline constexpr char player = 'O';

/// The border cells straight above, right of, below and left of a cell.
inline std::array<Cell, 4> exits(const Grid& grid, Cell from) {
  return {{{0, from.column}, {from.row, grid.columns - 1}, {grid.rows - 1, from.column}, {from.row, 0}}};
}

GridRules rules();
std::string solve(const Grid& grid);
std::string oracle(const Grid& grid);
std::vector<Strategy> strategies();

}  // namespace caddie::reference::fire_escape
