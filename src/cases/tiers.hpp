#pragma once

#include <vector>

#include "judge/challenge_tools.hpp"

namespace caddie::cases {

/// Gives every case its input and output: expands the recipes, and asks the reference for what is missing.
Tier completed(judge::ChallengeTools& tools, Tier tier);

/// The tiers that decide a verdict, in corpus order, complete. A quine stores none, and is given its one
/// case.
std::vector<Tier> deciding_tiers(judge::ChallengeTools& tools);

/// The cases of those tiers.
std::vector<Case> deciding_cases(judge::ChallengeTools& tools);

/// A trial puts the answer's source in as its output.
inline Case quine_case() {
  return {.name = "quine", .output = ""};
}

}  // namespace caddie::cases
