#pragma once

#include <span>
#include <vector>

#include "infer/problem.hpp"

namespace caddie::infer {

/// A way to give an answer its input. How its result is read is left open.
struct Guess {
  Convention convention;
  int oddity = 0;  ///< How many of its choices are not the usual ones.
};

/// Whether they give an answer its input in the same way, whatever its function is named.
bool has_same_call(Convention one, const Convention& other);

/// Every way that the sidecar leaves open, the usual ones first. Some may break the challenge's rules.
std::vector<Guess> program_guesses(const Problem& problem);
/// The arguments that a function could be given, whatever it takes.
std::vector<Guess> function_argument_guesses(const Problem& problem);
/// None if no function can take the inputs.
std::vector<Guess> function_guesses(const Problem& problem, std::span<const Function> functions);

}  // namespace caddie::infer
