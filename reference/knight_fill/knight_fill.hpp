#pragma once

#include <string>
#include <vector>

#include "model/builtin.hpp"
#include "reference/common/cell.hpp"

namespace caddie::reference::knight_fill {

inline constexpr char space = ' ';
inline constexpr char wall = '#';
inline constexpr char start = 'x';
inline constexpr char fill = '@';
inline constexpr int border = 2;

inline constexpr std::array<Cell, 8> moves{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

GridRules rules();
std::string solve(const Grid& grid);
std::string oracle(const Grid& grid);
std::vector<Strategy> strategies();

}  // namespace caddie::reference::knight_fill
