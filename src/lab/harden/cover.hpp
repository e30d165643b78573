#pragma once

#include <vector>

#include "lab/harden/harden.hpp"

namespace caddie::lab {

/// A case, and the survivors that it catches and no earlier pick does.
struct Catch {
  Case solved;
  std::vector<Survivor*> survivors;
};

/// Picks greedily among the survivors' counterexamples the one that catches most, until all are caught.
/// A supposed saving that fails on one of them is given that counterexample.
std::vector<Catch> group_by_counterexample(judge::ChallengeTools& tools,
                                           const std::vector<Survivor*>& survivors,
                                           const run::Settings& settings);

/// The cases of those groups.
std::vector<Case> cover_gaps(judge::ChallengeTools& tools, const std::vector<Survivor*>& survivors,
                             const run::Settings& settings);

}  // namespace caddie::lab
