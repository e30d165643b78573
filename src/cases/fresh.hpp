#pragma once

#include <cstdint>
#include <vector>

#include "judge/challenge_tools.hpp"

namespace caddie::cases {

inline constexpr std::string_view fresh_prefix = "fresh/";
/// How many `judge` adds, unless it is told otherwise.
inline constexpr std::size_t usual_fresh_count = 100;

/// Whether the challenge has a reference, and declarations or a generator.
bool can_generate(const judge::ChallengeTools& tools);

/// The first cases that `gen` gives for the seed, named "fresh/N". Fewer if the challenge has no more inputs,
/// and none if it cannot generate.
std::vector<Case> fresh_cases(judge::ChallengeTools& tools, std::size_t count, std::uint64_t seed);

/// Up to `count` of the smallest inputs and as many fresh ones, solved, shortest first.
std::vector<Case> small_and_fresh_cases(judge::ChallengeTools& tools, std::size_t count, std::uint64_t seed);

}  // namespace caddie::cases
