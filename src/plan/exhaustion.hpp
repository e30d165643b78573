#pragma once

#include "cases/every_input.hpp"
#include "judge/trial.hpp"

namespace caddie::plan {

enum class Exhaustion { not_tried, right, wrong };

/// Runs an `accepted` answer on the remaining inputs, if they are few or its pace makes that brief. A failure
/// is not confirmed, and may be only that of the convention which the other cases chose.
Exhaustion try_remaining(const cases::RemainingInputs& remaining, judge::Trial& trial, const Result& accepted,
                         const judge::TrialOptions& options);

}  // namespace caddie::plan
