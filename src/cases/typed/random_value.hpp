#pragma once

#include <span>

#include "cases/typed/numbers.hpp"

namespace caddie::cases {

/// One value for each of the bounded declarations, with about `items` items in any one at most. They are
/// valid if the declarations leave room for that.
Values random_values(Random& random, std::span<const Input> inputs, Taste taste, std::int64_t items);

}  // namespace caddie::cases
