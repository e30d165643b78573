#pragma once

#include <optional>
#include <span>
#include <string>

#include "convention/convention.hpp"

namespace caddie::inline convention {

/// What is wrong with the arguments that come from one grid, and the rule against it.
std::optional<std::string> grid_violation(const Challenge& challenge, const GridRules& rules,
                                          std::span<const Argument* const> arguments);

}  // namespace caddie::inline convention
