#pragma once

#include <span>
#include <vector>

#include "answer/answer.hpp"
#include "judge/challenge_tools.hpp"
#include "run/settings.hpp"

namespace caddie::lab {

struct PickOptions {
  std::size_t count = 0;
  std::uint64_t seed = 0;
  double seconds = 0;
};

/// Of the programs that were run and that some candidate case rejects, how many the picked cases reject.
struct Rejections {
  std::size_t rejectable = 0;
  std::size_t rejected = 0;
  std::size_t untried = 0;  ///< For lack of time.
};

struct PickedCases {
  std::vector<Case> cases;  ///< Smallest first.
  std::size_t candidates = 0;
  Rejections wrong_answers;
  Rejections mutants;
};

/// Picks, among the smallest of the stored and of some fresh cases, those that reject the most of the answers
/// that are filed as wrong and of the mutants of the others. The rest of the count goes to unlike outputs.
PickedCases pick_cases(judge::ChallengeTools& tools, std::vector<Case> stored,
                       std::span<const Answer> answers, const run::Settings& settings,
                       const PickOptions& options);

}  // namespace caddie::lab
