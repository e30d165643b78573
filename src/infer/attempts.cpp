#include "infer/attempts.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "model/json.hpp"

namespace caddie::infer {
namespace {

/// An edit seldom changes how an answer is called.
constexpr int oddity_of_the_last_call = -2;

/// Small ones first, and the outcomes in turn, so that a wrong guess shows soon and cheaply. The very first
/// keeps its place: an answer that always hangs is reported on it, and need not be waited for twice.
std::vector<Case> in_probing_order(std::span<const Case> examples) {
  std::vector<Case> sorted(examples.begin(), examples.end());
  std::stable_sort(sorted.begin() + 1, sorted.end(),
                   [](const Case& a, const Case& b) { return a.input.size() < b.input.size(); });
  std::map<std::optional<std::string>, std::size_t> seen;
  std::multimap<std::size_t, Case> by_turn;
  for (auto& example : sorted) {
    const std::size_t turn = seen[example.output]++;
    by_turn.emplace(turn, std::move(example));
  }
  sorted.clear();
  for (auto& [turn, example] : by_turn) sorted.push_back(std::move(example));
  return sorted;
}

/// A function is called again on the examples, to see that it can be. A slow one is spared that, as far as
/// other cases can show it.
std::size_t calls_not_repeated(const Problem& problem, std::span<const Observation> seen) {
  using namespace std::chrono_literals;
  constexpr std::size_t calls_that_show_reuse = 8;
  if (std::ranges::all_of(seen, &Observation::is_stateless)) return seen.size();
  // Each of these calls loaded the source anew.
  const auto slow = problem.dialect().starts_slowly ? 50ms : 5ms;
  const auto is_slow = [&](const Observation& one) { return one.cpu >= slow; };
  if (2 * std::ranges::count_if(seen, is_slow) <= std::ssize(seen)) return 0;
  return std::min(seen.size(), problem.cases.size() - std::min(problem.cases.size(), calls_that_show_reuse));
}

}  // namespace

Attempts::Attempts(const Problem& problem, Prober& prober)
    : problem_(problem), prober_(prober), examples_(in_probing_order(problem.examples)) {}

void Attempts::add(std::vector<Guess> guesses) {
  const auto last = std::ranges::find_if(guesses, [&](const Guess& guess) {
    return problem_.last_passed && has_same_call(guess.convention, *problem_.last_passed);
  });
  if (last != guesses.end()) {
    last->oddity = oddity_of_the_last_call;
    std::rotate(guesses.begin(), last, last + 1);
  }
  for (auto& guess : guesses) {
    const Convention& convention = guess.convention;
    const auto view = views_.try_emplace({convention.terms, convention.base}, problem_.challenge, convention,
                                         problem_.sequence);
    all_.push_back({std::move(guess), &view.first->second});
  }
}

Attempts::Step Attempts::next_step(const Attempt& attempt) const {
  const Convention& convention = attempt.guess.convention;
  const Challenge& challenge = attempt.view->posed();
  auto posed = attempt.view->pose(examples_[attempt.seen.size()]);
  if (!posed) throw Inexpressible("the term is too far on");
  Digest key;
  if (convention.terms == Terms::endless) {
    posed = attempt.view->pose_furthest(examples_);
    key.add(posed.value().output.value());
  }
  // A list of terms is asked for with another rank than a single one.
  key.add(convention.terms ? "terms" : "");
  if (attempt.is_function()) {
    key.add("function").add(convention.entry.value()).add(convention.types.value_or(""));
    for (auto& call : function_calls(challenge, problem_.dialect(), convention, posed.value().input))
      key.add(to_json(std::move(call)));
  } else {
    const ProgramInput given = program_input(challenge, problem_.dialect(), convention, posed.value().input);
    key.add("program").add(given.text);
    for (const auto& word : given.words) key.add(word);
  }
  return {key.hex(), {&challenge, &convention, std::move(posed.value())}};
}

bool Attempts::must_run(const std::string& key, Patience patience) const {
  const auto found = runs_.find(key);
  return found == runs_.end() ||
         (found->second.seen.limit == Verdict::time_limit && found->second.patience < patience);
}

bool Attempts::step(Attempt& attempt, Patience patience) {
  attempt.stuck.reset();
  try {
    const Step step = next_step(attempt);
    if (must_run(step.key, patience))
      runs_.insert_or_assign(step.key,
                             Run{std::move(prober_.probe({&step.probe, 1}, patience).at(0)), patience});
    Run& run = runs_.at(step.key);
    if (!std::exchange(run.is_counted, true)) ++attempt.runs;
    attempt.seen.push_back(run.seen);
  } catch (const Inexpressible& error) {
    attempt.seen.push_back({.obstacle = error.what(), .ran = false});
  }
  if (attempt.seen.back().limit != Verdict::time_limit) return true;
  // It may have given enough terms before its time was up, or the next may be out of its reach.
  const auto passes = [](const Fit& fit) { return fit.failed == 0; };
  if (attempt.gives_terms() && std::ranges::any_of(fitting(attempt).fits(), passes)) return true;
  attempt.stuck = std::move(attempt.seen.back());
  attempt.stuck_at = patience;
  attempt.seen.pop_back();
  return false;
}

void Attempts::run_ahead(const std::vector<const Attempt*>& attempts, Patience patience) {
  std::vector<std::string> keys;
  std::vector<Probe> probes;
  for (const Attempt* attempt : attempts) {
    try {
      Step step = next_step(*attempt);
      const bool is_wanted = must_run(step.key, patience) && std::ranges::count(keys, step.key) == 0;
      if (!is_wanted && keys.empty()) return;
      if (!is_wanted) continue;
      keys.push_back(std::move(step.key));
      probes.push_back(std::move(step.probe));
    } catch (const Inexpressible&) {
      continue;
    }
    if (probes.size() == prober_.width()) break;
  }
  auto seen = prober_.probe(probes, patience);
  for (std::size_t i = 0; i < seen.size(); ++i)
    runs_.insert_or_assign(keys[i], Run{std::move(seen[i]), patience});
}

Fitting Attempts::fitting(const Attempt& attempt) const {
  return {problem_, *attempt.view, attempt.guess.convention, examples_, attempt.seen};
}

Known Attempts::known(const Attempt& attempt) const {
  Known known;
  if (attempt.is_endless()) return known;
  const auto add = [&](std::size_t example, const Observation& seen) {
    if (const auto posed = attempt.view->pose(examples_[example])) known.emplace(posed->input, seen);
  };
  const std::size_t count =
      attempt.is_function() ? calls_not_repeated(problem_, attempt.seen) : attempt.seen.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (attempt.seen[i].limit != Verdict::time_limit) add(i, attempt.seen[i]);
  }
  if (attempt.stuck && attempt.stuck_at == Patience::full) add(attempt.seen.size(), *attempt.stuck);
  return known;
}

}  // namespace caddie::infer
