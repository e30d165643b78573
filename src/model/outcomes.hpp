#pragma once

#include <string>
#include <vector>

#include "model/challenge.hpp"

namespace caddie::inline model {

/// The canonical outputs, where the output is a boolean or one of declared values; none otherwise. False
/// comes first: the cases that a seed gives depend on this order.
std::vector<std::string> outcomes_of(const Challenge& challenge);

}  // namespace caddie::inline model
