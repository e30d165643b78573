#include "reference/common/scatter.hpp"

#include <algorithm>

namespace caddie::reference {

Cell random_cell(Random& random, GridSize size, int margin) {
  const auto along = [&](int length) {
    const int kept = std::min(margin, (length - 1) / 2);
    return random.between(kept, length - 1 - kept);
  };
  const int row = along(size.rows);
  return {row, along(size.columns)};
}

void scatter(Random& random, Grid& grid, char from, char to, int percent) {
  for (char& cell : grid.cells) {
    if (cell == from && random.chance(percent, 100)) cell = to;
  }
}

}  // namespace caddie::reference
