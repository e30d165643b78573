#pragma once

#include "infer/problem.hpp"

namespace caddie::infer {

/// The ways to read a result that the convention leaves open and that what was seen makes worth trying, the
/// usual ones first. `seen` has an observation for each of the first examples.
std::vector<Reading> likely_readings(const Problem& problem, const View& view, const Convention& convention,
                                     std::span<const Case> examples, std::span<const Observation> seen);

/// Whether anything came through the reading's channel.
bool has_content(const Reading& reading, std::span<const Observation> seen);

}  // namespace caddie::infer
