#include <algorithm>
#include "reference/fire_escape/fire_escape.hpp"

namespace caddie::reference::fire_escape {

namespace {

bool fire_within(const Grid& grid, Cell centre, int distance) {
  const int last_row = std::min(grid.rows - 1, centre.row + distance);
  for (int row = std::max(0, centre.row - distance); row <= last_row; ++row) {
    const int reach = distance - std::abs(row - centre.row);
    const int first = std::max(0, centre.column - reach);
    if (grid.row(row).substr(first, centre.column + reach - first + 1).find(fire) != std::string_view::npos)
      return true;
  }
  return false;
}

}  // namespace

// A fire that could cut off a straight run would also reach its exit in time, and a turn never helps. So
// the player survives when one of the four straight exits is nearer to the player than to every fire.
std::string solve(const Grid& grid) {
  const Cell from = locate(grid, player);
  for (const Cell exit : exits(grid, from)) {
    if (!fire_within(grid, exit, manhattan(from, exit))) return "survive";
  }
  return "die";
}

}  // namespace caddie::reference::fire_escape
