#pragma once

#include <string>
#include <vector>

#include "model/builtin.hpp"
#include "reference/common/cell.hpp"

namespace caddie::reference::hex_winner {

inline constexpr char empty = '.';
inline constexpr char across = 'X';  ///< Joins left to right.
inline constexpr char down = 'O';    ///< Joins top to bottom.

inline constexpr std::array<Cell, 6> neighbours{{{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}}};

GridRules rules();
std::string solve(const Grid& grid);
std::string oracle(const Grid& grid);
std::vector<Strategy> strategies();

}  // namespace caddie::reference::hex_winner
