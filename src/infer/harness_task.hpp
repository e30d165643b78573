#pragma once

#include <string>

#include "infer/problem.hpp"

namespace caddie::infer {

/// The kind of a value, as docs/reference/adding-a-language.md spells it.
Value outline_of(const Value& value);

/// What a harness is built from, as JSON: the outlines of the calls that inference may make, the kind of the
/// result, and the hints. It holds no input and no output, so one build serves any cases.
std::string harness_task(const Problem& problem);

}  // namespace caddie::infer
