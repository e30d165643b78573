#pragma once

#include <stop_token>

#include "plan/plan.hpp"
#include "server/contest/records.hpp"

namespace caddie::server {

/// Judges on the fresh cases of the submission's own seed. Past the deadline its verdict is `time-limit`.
/// Gives nothing if `stop` ends it.
std::optional<Result> judge_submission(const Submission& submission, const plan::Plan& plan,
                                       run::Settings settings, double deadline_seconds,
                                       const std::stop_token& stop);

}  // namespace caddie::server
