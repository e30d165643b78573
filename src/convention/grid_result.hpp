#pragma once

#include "convention/assessment.hpp"
#include "convention/convention.hpp"

/// Results that are grids, in the answer's own symbols.
namespace caddie::inline convention {

/// If the grid is right with symbols that are not mapped yet, they are added.
Assessment assess_grid(const Type& type, Shape shape, const std::string& expected, const Value& output,
                       Symbols& symbols);

std::optional<Grid> canonical_grid(const Type& type, Shape shape, const Value& output,
                                   const Symbols& symbols);

}  // namespace caddie::inline convention
