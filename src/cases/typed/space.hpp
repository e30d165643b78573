#pragma once

#include <functional>
#include <span>

#include "cases/typed/counting.hpp"
#include "cases/typed/grid_plan.hpp"
#include "model/type.hpp"

namespace caddie::cases {

/// A numbered set of values, each in it once.
struct Space {
  Count size = 0;
  std::function<Value(Count index)> at;
};

/// Every valid value of a type in which everything is bounded; shorter ones first.
Space space_of(const Type& type);

/// Every valid input, as a list of one value for each declaration.
Space space_of(std::span<const Input> inputs);

/// Every valid grid of the plan's size.
Space space_of(const GridRules& rules, const GridPlan& plan);

}  // namespace caddie::cases
