#pragma once

#include <optional>
#include <vector>

#include "judge/challenge_tools.hpp"

namespace caddie::cases {

/// Solved cases as large as the declarations allow, whatever `fresh-size` says, smallest first. Nothing if
/// they would be too large to make, or none is valid, or the reference cannot solve them.
std::optional<std::vector<Case>> extreme_cases(judge::ChallengeTools& tools, std::uint64_t seed);

}  // namespace caddie::cases
