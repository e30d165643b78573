#pragma once

#include "cases/pace.hpp"
#include "lab/tested_answer.hpp"

namespace caddie::lab {

struct Counterexample {
  Failure failure;
  bool minimal = false;  ///< Nothing can be removed from it or simplified.

  /// Unnamed, with its output.
  Case as_case() const {
    return {.input = failure.input, .output = failure.expected, .other_outputs = failure.other_expected};
  }
};

/// Why a failure of this challenge cannot be shrunk, if so.
std::optional<std::string> shrinking_obstacle(const judge::ChallengeTools& tools);

/// Shrinks a confirmed failure to a valid input on which the answer, called the same way, still fails.
/// It stops when the budget is over, or after about `most_tries` inputs.
Counterexample minimize(TestedAnswer& tested, Failure failure, const cases::Budget& budget,
                        std::size_t most_tries = SIZE_MAX);

}  // namespace caddie::lab
