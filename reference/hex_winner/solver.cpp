#include "reference/common/flood.hpp"
#include "reference/hex_winner/hex_winner.hpp"

namespace caddie::reference::hex_winner {

namespace {

/// Whether stones join the edge that runs `along` from the top left to the edge that is `span` away.
bool joins(const Grid& grid, char stone, Cell along, Cell span) {
  Flood flood(grid, stone);
  for (Cell cell; contains(grid, cell); cell = cell + along) flood.start_at(cell);
  flood.spread<neighbours>();
  for (Cell cell = span; contains(grid, cell); cell = cell + along) {
    if (flood.reached(cell)) return true;
  }
  return false;
}

}  // namespace

std::string solve(const Grid& grid) {
  if (joins(grid, across, {1, 0}, {0, grid.columns - 1})) return {across};
  if (joins(grid, down, {0, 1}, {grid.rows - 1, 0})) return {down};
  return "none";
}

}  // namespace caddie::reference::hex_winner
