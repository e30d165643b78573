#include "reference/knight_fill/knight_fill.hpp"
#include "reference/common/scatter.hpp"

namespace caddie::knight_fill {

namespace {

Grid walled(Random& random, GridSize size, int percent) {
  Grid grid = Grid::filled(size, wall);
  for (int row = border; row < size.rows - border; ++row) {
    for (int column = border; column < size.columns - border; ++column) {
      if (!random.chance(percent, 100)) grid.at(row, column) = space;
    }
  }
  at(grid, random_cell(random, size, border)) = start;
  return grid;
}

Grid sparse(Random& random, GridSize size) {
  return walled(random, size, random.between(0, 30));
}

Grid dense(Random& random, GridSize size) {
  return walled(random, size, random.between(45, 80));
}

}  // namespace

std::vector<Strategy> strategies() {
  return {{"sparse", "few walls", sparse}, {"dense", "mostly walls", dense}};
}

}  // namespace caddie::knight_fill
