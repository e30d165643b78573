#include "infer/attempts.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "model/json.hpp"

namespace caddie::infer {
namespace {

/// An edit seldom changes how an answer is called.
constexpr int oddity_of_the_last_call = -2;
constexpr std::size_t fewest_first_calls = 2;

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

/// Whether a function's call took too long to be made again in judging.
bool was_slow(const Problem& problem, const Attempt& attempt, std::size_t example) {
  using namespace std::chrono_literals;
  // A first call also loads the source anew.
  const auto slow = problem.dialect().starts_slowly ? 50ms : 5ms;
  return attempt.later_calls.contains(example) || attempt.seen[example].cpu >= slow;
}

bool keeps_no_state(const Attempt& attempt) {
  return std::ranges::all_of(attempt.seen, &Observation::is_stateless);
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

bool Attempts::passes_so_far(const Attempt& attempt) const {
  return std::ranges::any_of(fitting(attempt).fits(), [](const Fit& fit) { return fit.failed == 0; });
}

/// A function must be right on a first call and on a later one. A quick one gets each example both ways. A
/// slow one gets each once: the smallest third and the largest as first calls, and the others as later ones.
bool Attempts::wants_later_call(const Attempt& attempt) const {
  const std::size_t next = attempt.seen.size();
  const std::size_t count = problem_.examples.size();
  const std::size_t first = std::max(fewest_first_calls, count / 3);
  const std::size_t end = std::min(count, std::max(first + 1, count - 1));
  return attempt.is_function() && !attempt.is_endless() && !attempt.failed_a_later_call && next >= first &&
         next < end && was_slow(problem_, attempt, next - 1) && !keeps_no_state(attempt) &&
         passes_so_far(attempt);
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
    return {key.hex(), {&challenge, &convention, std::move(posed.value()), wants_later_call(attempt)}};
  }
  const ProgramInput given = program_input(challenge, problem_.dialect(), convention, posed.value().input);
  key.add("program");
  for (const auto& word : given.words) key.add(word);
  const std::string arguments_key = key.hex() + " on " + std::to_string(attempt.seen.size());
  return {key.add(given.text).hex(), {&challenge, &convention, std::move(posed.value())}, arguments_key};
}

Attempts::Run* Attempts::find_run(const Step& step, Patience patience) {
  for (const std::string* key : {&step.key, &step.arguments_key}) {
    const auto found = runs_.find(*key);
    if (found == runs_.end()) continue;
    Run& run = found->second;
    if (run.seen.limit != Verdict::time_limit || run.patience >= patience) return &run;
  }
  return nullptr;
}

void Attempts::record(const Step& step, Observation seen, Patience patience) {
  const bool fails_on_any_stdin = seen.left_stdin_unread && (seen.crashed || seen.limit || seen.out.empty());
  const std::string& key = fails_on_any_stdin ? step.arguments_key : step.key;
  runs_.insert_or_assign(key, Run{std::move(seen), patience, step.probe.is_later_call});
}

bool Attempts::step(Attempt& attempt, Patience patience) {
  attempt.stuck.reset();
  try {
    const Step step = next_step(attempt);
    if (find_run(step, patience) == nullptr)
      record(step, std::move(prober_.probe({&step.probe, 1}, patience).at(0)), patience);
    Run& run = *find_run(step, patience);
    if (!std::exchange(run.is_counted, true)) ++attempt.runs;
    attempt.seen.push_back(run.seen);
    if (run.is_later_call && run.seen.limit != Verdict::time_limit) {
      if (passes_so_far(attempt)) {
        attempt.later_calls.insert(attempt.seen.size() - 1);
      } else {
        // The guess may be right and the function not reusable, which is for judging to find.
        attempt.failed_a_later_call = true;
        attempt.seen.pop_back();
        runs_.erase(step.key);
        return this->step(attempt, patience);
      }
    }
  } catch (const Inexpressible& error) {
    attempt.seen.push_back({.obstacle = error.what(), .ran = false});
  }
  if (attempt.seen.back().limit != Verdict::time_limit) return true;
  // It may have given enough terms before its time was up, or the next may be out of its reach.
  if (attempt.gives_terms() && passes_so_far(attempt)) return true;
  attempt.stuck = std::move(attempt.seen.back());
  attempt.stuck_at = patience;
  attempt.seen.pop_back();
  return false;
}

void Attempts::run_ahead(const std::vector<const Attempt*>& attempts, Patience patience) {
  std::vector<Step> steps;
  std::vector<Probe> probes;
  for (const Attempt* attempt : attempts) {
    try {
      Step step = next_step(*attempt);
      const bool is_wanted =
          find_run(step, patience) == nullptr && std::ranges::count(steps, step.key, &Step::key) == 0;
      if (!is_wanted && steps.empty()) return;
      if (!is_wanted) continue;
      probes.push_back(step.probe);
      steps.push_back(std::move(step));
    } catch (const Inexpressible&) {
      continue;
    }
    if (probes.size() == prober_.width()) break;
  }
  auto seen = prober_.probe(probes, patience);
  for (std::size_t i = 0; i < seen.size(); ++i) record(steps[i], std::move(seen[i]), patience);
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
  const bool needs_no_later_call = !attempt.is_function() || keeps_no_state(attempt);
  const bool is_spared = !attempt.failed_a_later_call && problem_.examples.size() > fewest_first_calls;
  for (std::size_t i = 0; i < attempt.seen.size(); ++i) {
    const bool is_enough = needs_no_later_call || (is_spared && was_slow(problem_, attempt, i));
    if (is_enough && attempt.seen[i].limit != Verdict::time_limit) add(i, attempt.seen[i]);
  }
  if (attempt.stuck && attempt.stuck_at == Patience::full) add(attempt.seen.size(), *attempt.stuck);
  return known;
}

}  // namespace caddie::infer
