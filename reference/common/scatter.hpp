#pragma once

#include "model/random.hpp"
#include "reference/common/cell.hpp"

namespace caddie::reference {

/// Any cell that is `margin` from every edge, or as near to that as the size allows.
Cell random_cell(Random& random, GridSize size, int margin = 0);

/// Turns about `percent` of the cells that hold `from` into `to`.
void scatter(Random& random, Grid& grid, char from, char to, int percent);

}  // namespace caddie::reference
