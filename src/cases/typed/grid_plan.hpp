#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/grid.hpp"
#include "model/random.hpp"

namespace caddie::cases {

/// What the rules leave open in a grid of one size: the cells inside the border.
struct GridPlan {
  GridSize size;
  std::int64_t open_cells = 0;
  std::vector<GridRules::Count> counts;  ///< For every symbol in order, among the open cells.
};

/// Nothing if no grid of that size keeps the rules.
std::optional<GridPlan> plan_grid(const GridRules& rules, GridSize size);

/// The border around these open cells, given row after row.
Grid bordered(const GridRules& rules, GridSize size, std::string_view open_cells);

/// The least rows and columns that leave a cell inside the border, where the rules allow that many.
GridSize smallest_sides(const GridRules& rules);
/// `limit`, as far as the rules allow it.
GridSize largest_sides(const GridRules& rules, GridSize limit);

enum class Aspect { any, tiny, ordinary, thin, wide, largest };

/// A size up to `limit` that has valid grids, if a few draws find one. `any` mixes the other aspects.
std::optional<GridSize> random_size(Random& random, const GridRules& rules, GridSize limit, Aspect aspect);

/// How many cells hold another symbol than the first.
enum class Density { sparse, uniform, dense };

Grid random_grid(Random& random, const GridRules& rules, const GridPlan& plan, Density density);

}  // namespace caddie::cases
