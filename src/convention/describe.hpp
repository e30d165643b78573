#pragma once

#include <string>

#include "convention/convention.hpp"

namespace caddie::inline convention {

/// One line on a whole convention, such as `function f(matrix with .=0 O=1 F=2, width) returns 0 for survive
/// and 1 for die`.
std::string describe(const Challenge& challenge, const Convention& convention);

/// The same for a post's readers: `A function f that takes n and returns its result.`
std::string describe_in_a_sentence(const Challenge& challenge, const Convention& convention);

}  // namespace caddie::inline convention
