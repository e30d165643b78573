#pragma once

#include <optional>
#include <string>
#include <vector>

#include "convention/convention.hpp"

namespace caddie::inline convention {

/// A grid in an answer's own symbols.
struct OwnGrid {
  Grid indices;                     ///< Each cell is an index into the two lists below.
  std::vector<Value> symbols;       ///< As first seen.
  std::vector<std::string> tokens;  ///< The `cell_token` of each.
};

/// Reads a printed or returned value as a grid of that shape, if it is one. With `size`, it must be that
/// large; text may then lack spaces at the ends of its lines, which are not compared.
std::optional<OwnGrid> read_own_grid(const Value& value, Shape shape, Layout layout,
                                     std::optional<GridSize> size);

/// The shapes that a value could have, the likeliest first.
std::vector<Shape> likely_shapes(const Value& value);

}  // namespace caddie::inline convention
