#pragma once

#include <functional>

#include "model/type.hpp"

namespace caddie::cases {

/// Takes a candidate, and says whether to go on.
using Visitor = std::function<bool(Value candidate)>;

/// Visits what one step makes of a valid value, boldest steps first: parts removed, then parts made simpler.
/// Steps never lead in a circle. A candidate may be invalid. Gives false if the visitor stopped it.
bool each_simpler(const Value& value, const Type& type, const Visitor& visit);

/// Likewise, simplifying one of the values; each candidate is a list of them all.
bool each_simpler(const Values& values, std::span<const Input> inputs, const Visitor& visit);

}  // namespace caddie::cases
