#pragma once

#include <string>

#include "judge/challenge_tools.hpp"
#include "model/tryout.hpp"

namespace caddie::plan {

struct OwnInputRun {
  Result on_cases;  ///< Which says how the answer is called, or why it cannot run.
  Tryout tryout;
};

/// Finds how to call the answer on the challenge's cases, and runs it on a canonical input. It runs even if
/// it is wrong, or its source breaks a restriction.
OwnInputRun run_on_own_input(const Challenge& challenge, const Answer& answer, const std::string& input,
                             const Languages& languages, const run::Settings& settings);

}  // namespace caddie::plan
