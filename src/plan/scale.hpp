#pragma once

#include <stop_token>

#include "judge/trial.hpp"

namespace caddie::plan {

/// Takes an accepted answer up the scale tier, and gives the result its reach. Wrong output up there changes
/// the verdict; running out of time, memory or stack only ends the climb.
void climb_scale(judge::ChallengeTools& tools, const Tier& scale, judge::Trial& trial, Result& result,
                 const std::stop_token& stop);

}  // namespace caddie::plan
