#pragma once

#include "infer/argument_list.hpp"

/// The ways to give an answer a grid.
namespace caddie::infer {

/// The ways to settle what one argument leaves open.
ArgumentLists settled_grid_ways(const Challenge& challenge, const GridRules& rules, const Argument& argument,
                                Form form);

/// As one argument, in every shape that the challenge allows.
ArgumentLists grid_ways(const Challenge& challenge, const GridRules& rules, Form form);

/// With its size, or a marker's coordinates, beside it.
ArgumentLists grid_ways_with_extras(const Challenge& challenge, const GridRules& rules, Form form);

/// Those of the lists that have coordinates, with them counted from 1.
ArgumentLists coordinates_from_one(const ArgumentLists& lists);

}  // namespace caddie::infer
