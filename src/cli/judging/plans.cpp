#include "cli/judging/plans.hpp"

#include <future>

namespace caddie::cli {

Plans::Plans(Workspace& workspace, const Entries& entries, const plan::PlanOptions& options)
    : workspace_(workspace), entries_(entries), options_(options), slots_(entries.challenges.size()) {
  for (const Entry& entry : entries.all) ++slots_[entry.challenge].unjudged;
}

Plans::Begun Plans::begin(std::size_t challenge, const Answer* answer, const run::Settings& settings) {
  Slot& slot = slots_[challenge];
  const std::lock_guard lock(slot.mutex);
  if (slot.plan) return {slot.plan};
  const std::shared_ptr<judge::ChallengeTools> tools = workspace_.tools(entries_.challenges[challenge]);
  std::unique_ptr<judge::Trial> trial;
  std::future<void> started;
  if (answer != nullptr) {
    trial = std::make_unique<judge::Trial>(*tools, *answer, settings);
    started = std::async(std::launch::async, [&] { trial->start_early(); });
  }
  slot.plan = std::make_shared<plan::Plan>(tools, workspace_.settings(), options_);
  slot.summary = slot.plan->summary();
  if (started.valid()) started.get();
  return {slot.plan, std::move(trial)};
}

void Plans::finish(std::size_t challenge) {
  Slot& slot = slots_[challenge];
  const std::lock_guard lock(slot.mutex);
  if (--slot.unjudged == 0) slot.plan.reset();
}

std::vector<JudgedChallenge> Plans::summaries() {
  std::vector<JudgedChallenge> all;
  all.reserve(slots_.size());
  for (Slot& slot : slots_) {
    if (!slot.summary) of(all.size());
    all.push_back(slot.summary.value());
    if (slot.unjudged == 0) slot.plan.reset();
  }
  return all;
}

}  // namespace caddie::cli
