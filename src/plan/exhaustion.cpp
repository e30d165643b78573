#include "plan/exhaustion.hpp"

#include <algorithm>

namespace caddie::plan {
namespace {

/// In CPU time, so that the load on the machine decides nothing.
constexpr double brief_seconds = 1;
/// The judged cases may have been the quick ones.
constexpr double most_overrun_seconds = 3;
/// What Caddie itself spends on a call.
constexpr double seconds_a_case = 5e-6;
constexpr std::size_t cases_in_a_step = 512;

bool is_brief(std::size_t count, const Result& accepted) {
  const double pace = accepted.cpu_seconds / static_cast<double>(std::max<std::size_t>(accepted.total, 1));
  return static_cast<double>(count) * (pace + seconds_a_case) <= brief_seconds;
}

}  // namespace

Exhaustion try_remaining(const cases::RemainingInputs& remaining, judge::Trial& trial, const Result& accepted,
                         const judge::TrialOptions& options) {
  const std::optional<std::size_t> most = remaining.most();
  if (!most || (!remaining.are_few() && !is_brief(*most, accepted))) return Exhaustion::not_tried;
  const std::vector<Case>* cases = remaining.solved();
  if (cases == nullptr) return Exhaustion::not_tried;
  double seconds = 0;
  for (std::span<const Case> left = *cases; !left.empty();) {
    if (seconds > most_overrun_seconds && !remaining.are_few()) return Exhaustion::not_tried;
    if (options.progress) options.progress(cases->size() - left.size(), cases->size());
    const std::size_t count = std::min(left.size(), cases_in_a_step);
    const Result step = trial.judge(left.first(count), {.confirm = false, .stop = options.stop});
    if (!step.failures.empty()) return Exhaustion::wrong;
    if (step.verdict != Verdict::accepted || step.passed < count) return Exhaustion::not_tried;
    seconds += step.cpu_seconds;
    left = left.subspan(count);
  }
  return Exhaustion::right;
}

}  // namespace caddie::plan
