#pragma once

#include <string>

#include "model/value.hpp"

/// A size, which in a packed encoding need not be whole.
namespace caddie::inline model {

/// "141" or "2.469": to three decimals at most.
std::string size_number(double size);
/// An integer where it is whole.
Value size_to_json(double size);

}  // namespace caddie::inline model
