#pragma once

#include <optional>
#include <string>

#include "convention/convention.hpp"
#include "language/dialect.hpp"

namespace caddie::inline convention {

/// What is wrong with the parts of a convention that are set, and the rule against it.
std::optional<std::string> convention_violation(const Challenge& challenge, const Dialect& dialect,
                                                const Convention& convention);

}  // namespace caddie::inline convention
