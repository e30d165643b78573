#pragma once

#include "infer/argument_list.hpp"
#include "infer/problem.hpp"

/// The ways to give an answer an input that is not a grid.
namespace caddie::infer {

/// The ways to settle what one argument leaves open.
ArgumentLists settled_value_ways(const Problem& problem, const Type& type, const Argument& argument,
                                 Form form);

/// As one argument, in each encoding that is guessed. `sample` is a value of the type.
ArgumentLists value_ways(const Problem& problem, const Type& type, const Value& sample, Form form);

}  // namespace caddie::infer
