#include "lab/harden/gauntlet.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <thread>

#include "lab/hunt.hpp"

namespace caddie {
namespace {

/// A shorter survivor is shown as a saving only after a hunt of this many inputs, or of all there are.
constexpr std::size_t well_hunted_inputs = 2000;
constexpr double shrinking_seconds = 3;

/// Which of the cases a survivor fails. A hang under the short limit counts only on its own counterexample.
std::vector<bool> failed_cases(Referee& referee, Survivor& survivor, const std::vector<Case>& cases,
                               Settings settings) {
  settings.jobs = 1;
  settings.time_limit = survivor.hasty_time_limit;
  const bool hangs =
      survivor.counterexample && survivor.counterexample->failure.verdict == Verdict::time_limit;
  std::vector<Failure> failures;
  if (!hangs) failures = Subject(referee, survivor.answer, settings).failures(cases, {.all = true});
  std::erase_if(failures, [](const Failure& failure) { return failure.verdict == Verdict::time_limit; });
  if (!survivor.counterexample && !failures.empty()) survivor.counterexample = {failures[0]};
  if (survivor.counterexample) failures.push_back(survivor.counterexample->failure);

  std::vector<bool> failed;
  failed.reserve(cases.size());
  for (const Case& each : cases) {
    failed.push_back(std::any_of(failures.begin(), failures.end(),
                                 [&](const Failure& failure) { return failure.input == each.input; }));
  }
  return failed;
}

}  // namespace

Gauntlet::Gauntlet(std::vector<Case> cases) : cases_(std::move(cases)), kills_(cases_.size()) {}

std::vector<std::size_t> Gauntlet::deadliest_first() {
  const std::lock_guard lock(mutex_);
  std::vector<std::size_t> order(cases_.size());
  std::iota(order.begin(), order.end(), 0);
  // The first case keeps its place, since it tells whether a mutant runs at all.
  std::stable_sort(order.begin() + 1, order.end(),
                   [&](std::size_t left, std::size_t right) { return kills_[left] > kills_[right]; });
  return order;
}

Fate Gauntlet::run(Subject& mutant, const Budget& budget) {
  const std::vector<std::size_t> order = deadliest_first();
  Pace pace;
  for (std::size_t done = 0; done < order.size();) {
    if (budget.is_over()) return Fate::untried;
    const double start = budget.spent();
    std::vector<Case> batch;
    const std::size_t end = std::min(order.size(), done + pace.batch(budget));
    for (std::size_t place = done; place < end; ++place) batch.push_back(cases_[order[place]]);
    if (const std::optional<Failure> failure = mutant.first_failure(batch, false)) {
      while (done + 1 < end && cases_[order[done]].input != failure->input) ++done;
      if (done == 0 && failure->verdict == Verdict::runtime_error) return Fate::not_viable;
      const std::lock_guard lock(mutex_);
      ++kills_[order[done]];
      return failure->verdict == Verdict::time_limit ? Fate::caught_by_time : Fate::caught;
    }
    pace.record(batch.size(), budget.spent() - start);
    done = end;
  }
  return Fate::survived;
}

void Gauntlet::pursue(Survivor& survivor, Subject& subject, const Settings& settings, std::uint64_t seed,
                      double seconds) {
  std::unique_lock lock(mutex_);
  const std::vector<Case> known = counterexamples_;
  lock.unlock();

  Hunt hunt(subject, seed);
  std::optional<Failure> failure = subject.first_failure(known);
  if (!failure) failure = hunt.search(Budget(seconds));
  survivor.covered = hunt.covered();
  survivor.well_hunted = !failure && (hunt.coverage().whole || hunt.tried() >= well_hunted_inputs);
  if (!failure) return;

  Counterexample found = minimize(subject, std::move(*failure), Budget(shrinking_seconds));
  const Case witness = found.as_case();
  if (found.failure.verdict == Verdict::time_limit && subject.settings().time_limit != settings.time_limit) {
    std::optional<Failure> in_full =
        Subject(subject.referee(), survivor.answer, settings).first_failure({&witness, 1}, false);
    if (!in_full) return;
    found.failure = std::move(*in_full);
  }
  found.failure.case_name = "hunt/shrunk";
  survivor.counterexample = std::move(found);
  lock.lock();
  const auto is_same = [&](const Case& other) { return other.input == witness.input; };
  if (std::none_of(counterexamples_.begin(), counterexamples_.end(), is_same))
    counterexamples_.push_back(witness);
}

std::vector<Case> cover_gaps(Referee& referee, const std::vector<Survivor*>& survivors,
                             const Settings& settings) {
  std::vector<Case> candidates;
  std::vector<Survivor*> suspects;
  SeenInputs seen;
  for (Survivor* survivor : survivors) {
    if (survivor->counterexample || survivor->is_saving()) suspects.push_back(survivor);
    if (!survivor->counterexample || !seen.add(survivor->counterexample->failure.input)) continue;
    candidates.push_back(survivor->counterexample->as_case());
    candidates.back().name =
        survivor->answer.file.stem().string() + (survivor->change.empty() ? "" : "-mutant");
  }
  if (candidates.empty()) return {};
  std::stable_sort(candidates.begin(), candidates.end(), [](const Case& left, const Case& right) {
    return left.input.size() < right.input.size();
  });

  std::vector<std::vector<bool>> uncaught(suspects.size());
  std::atomic<std::size_t> next = 0;
  repeat_in_parallel(settings.jobs, [&] {
    const std::size_t index = next++;
    if (index < suspects.size())
      uncaught[index] = failed_cases(referee, *suspects[index], candidates, settings);
    return index < suspects.size();
  });

  std::vector<Case> cover;
  while (true) {
    std::vector<std::size_t> catches(candidates.size());
    for (const std::vector<bool>& failed : uncaught) {
      for (std::size_t index = 0; index < failed.size(); ++index) catches[index] += failed[index] ? 1 : 0;
    }
    const std::size_t best = std::max_element(catches.begin(), catches.end()) - catches.begin();
    if (catches[best] == 0) return cover;
    cover.push_back(candidates[best]);
    std::erase_if(uncaught, [&](const std::vector<bool>& failed) { return failed[best]; });
  }
}

void repeat_in_parallel(unsigned threads, const std::function<bool()>& work) {
  std::atomic<bool> failed = false;
  std::exception_ptr first_error;
  const auto repeat = [&] {
    try {
      while (!failed && work()) {
      }
    } catch (...) {
      if (!failed.exchange(true)) first_error = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  for (unsigned started = 1; started < threads; ++started) others.emplace_back(repeat);
  repeat();
  for (std::thread& other : others) other.join();
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace caddie
