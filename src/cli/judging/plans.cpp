#include "cli/judging/plans.hpp"

#include <future>

namespace caddie::cli {

Plans::Plans(Workspace& workspace, Entries& entries, const plan::PlanOptions& options)
    : workspace_(workspace), entries_(entries), options_(options), slots_(entries.challenges.size()) {
  for (const Entry& entry : entries.all) ++slots_[entry.challenge].unjudged;
}

plan::Plan& Plans::of(std::size_t challenge) {
  const Begun begun = begin(challenge, nullptr, {});
  if (!begun.plan) throw InputError(begun.fault);
  return *begun.plan;
}

Plans::Begun Plans::begin(std::size_t challenge, const Answer* answer, const run::Settings& settings) {
  Slot& slot = slots_[challenge];
  const std::lock_guard lock(slot.mutex);
  if (slot.summary) return {.plan = slot.plan, .fault = slot.fault};
  try {
    Begun begun = make(challenge, answer, settings);
    slot.plan = begun.plan;
    slot.summary = slot.plan->summary();
    return begun;
  } catch (const InputError& error) {
    if (slots_.size() == 1) throw;
    slot.summary = {.id = entries_.challenges[challenge].id};
    return {.fault = slot.fault = error.what()};
  }
}

Plans::Begun Plans::make(std::size_t challenge, const Answer* answer, const run::Settings& settings) {
  const std::shared_ptr<judge::ChallengeTools> tools = workspace_.tools(entries_.challenges[challenge]);
  std::unique_ptr<judge::Trial> trial;
  std::future<void> started;
  if (answer != nullptr) {
    trial = std::make_unique<judge::Trial>(*tools, *answer, settings);
    started = std::async(std::launch::async, [&] { trial->start_early(); });
  }
  auto plan = std::make_shared<plan::Plan>(tools, workspace_.settings(), options_);
  if (started.valid()) started.get();
  return {std::move(plan), std::move(trial)};
}

void Plans::finish(std::size_t challenge) {
  Slot& slot = slots_[challenge];
  const std::lock_guard lock(slot.mutex);
  if (--slot.unjudged == 0) release(challenge);
}

void Plans::release(std::size_t challenge) {
  slots_[challenge].plan.reset();
  entries_.challenges[challenge].task.reset();
}

std::vector<JudgedChallenge> Plans::summaries() {
  std::vector<JudgedChallenge> all;
  all.reserve(slots_.size());
  for (Slot& slot : slots_) {
    begin(all.size(), nullptr, {});
    if (slot.unjudged == 0) release(all.size());
    all.push_back(slot.summary.value());
  }
  return all;
}

}  // namespace caddie::cli
