#include "plan/scale.hpp"

#include <fmt/core.h>

#include "cases/tiers.hpp"
#include "model/names.hpp"

namespace caddie::plan {
namespace {

std::string rung_size(const Case& rung) {
  return rung.recipe && rung.recipe->size.rows > 0 ? sides_text(rung.recipe->size) : rung.name;
}

}  // namespace

void climb_scale(judge::ChallengeTools& tools, const Tier& scale, judge::Trial& trial, Result& result,
                 const std::stop_token& stop) {
  Reach& reach = result.reach.emplace();
  for (auto rung = scale.cases.begin(); rung != scale.cases.end() && !stop.stop_requested(); ++rung) {
    // One at a time, so that a ladder's large texts are not all held at once.
    Result step =
        trial.judge(cases::completed(tools, {scale.name, scale.file, {*rung}}).cases, {.stop = stop});
    const std::string size = rung_size(*rung);
    if (step.verdict == Verdict::accepted) {
      if (rung + 1 == scale.cases.end() || rung_size(rung[1]) != size) reach.largest = size;
      continue;
    }
    // Running out of stack is a crash like any other, so no crash is held against the answer here.
    const bool ran_out = step.verdict == Verdict::time_limit || step.verdict == Verdict::memory_limit ||
                         step.verdict == Verdict::runtime_error || step.verdict == Verdict::unavailable;
    reach.stopped = fmt::format("{} at {}", name_of(step.verdict), size);
    if (!ran_out) {
      result.verdict = step.verdict;
      result.message = step.message;
      result.failures = std::move(step.failures);
    }
    return;
  }
}

}  // namespace caddie::plan
