#pragma once

#include "infer/argument_list.hpp"
#include "infer/problem.hpp"

namespace caddie::infer {

/// The argument lists that golfers use for the challenge's inputs, or all the ways to complete the one that
/// is declared. Some may break the challenge's rules.
ArgumentLists argument_lists(const Problem& problem, Form form);

}  // namespace caddie::infer
