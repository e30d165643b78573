#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/grid.hpp"
#include "model/random.hpp"

namespace caddie::inline model {

/// A named way to make inputs.
struct Strategy {
  std::string_view name;
  std::string_view summary;
  /// A valid grid of exactly that size, for any size that the rules allow, in time linear in the cells.
  Grid (*make)(Random& random, GridSize size) = nullptr;
};

/// A challenge's compiled-in reference. Outputs are canonical, without a final newline.
struct Builtin {
  std::string_view id;
  GridRules rules;  ///< The solvers take only grids that keep them.
  std::string (*solve)(const Grid& grid) = nullptr;
  std::string (*oracle)(const Grid& grid) = nullptr;  ///< Plain, and may be slow past 100×100.
  std::vector<Strategy> strategies;
};

}  // namespace caddie::inline model
