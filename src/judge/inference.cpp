#include "judge/inference.hpp"

#include <algorithm>
#include <array>
#include <future>

#include "judge/rules.hpp"

namespace caddie {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr std::size_t round_count = 5;
constexpr std::size_t unlimited = SIZE_MAX;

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

bool any_passes(const std::vector<Fit>& fits) {
  return std::any_of(fits.begin(), fits.end(), [](const Fit& fit) { return fit.failed == 0; });
}

bool returns_function(const Observation& seen) {
  const Value* name = seen.returned ? seen.returned->find("$") : nullptr;
  return name != nullptr && *name == Value("function");
}

/// The entry, and how many calls are made of it.
std::pair<std::string, std::size_t> call_pattern(const Convention& convention) {
  const std::size_t calls =
      convention.groups.empty() ? convention.arguments.value().size() : convention.groups.size();
  return {convention.entry.value_or(""), convention.curried == true ? calls : 1};
}

}  // namespace

Inference::Inference(Runner& runner, std::span<const Case> examples, const Fitting& fitting)
    : runner_(runner),
      fitting_(fitting),
      examples_(in_probing_order(examples)),
      given_examples_(examples.size()),
      guesser_(runner, examples) {
  add_guesses(guesser_.first());
}

bool Inference::add_guesses(std::vector<Guess> guesses) {
  for (auto& guess : guesses) attempts_.push_back({std::move(guess)});
  return !guesses.empty();
}

bool Inference::widen() {
  return !convincing_limit_ && add_guesses(guesser_.second());
}

Inference::Round Inference::round() const {
  const milliseconds full = runner_.limits().cpu;
  const std::array<Round, round_count> for_functions{
      {{250ms, 1}, {5ms, unlimited}, {50ms, 40}, {400ms, 4}, {full, 1}}};
  const std::array<Round, round_count> for_programs{
      {{400ms, 1}, {20ms, 40}, {1500ms, 1}, {150ms, 14}, {full, 1}}};
  const bool is_function = attempts_[position_].guess.convention.form == Form::function;
  Round current = (is_function ? for_functions : for_programs).at(round_);
  if (attempts_.size() == 1) current.limit = full;
  // No run is quicker than the language starts.
  if (!is_function && cheapest_)
    current.limit = std::max(current.limit, 3 * std::chrono::ceil<milliseconds>(*cheapest_));
  current.limit = std::min(current.limit, full);
  return current;
}

bool Inference::is_worth_trying(Attempt& attempt) {
  const Convention& convention = attempt.guess.convention;
  if (attempt.is_closed || (attempt.stuck && attempt.stuck_at >= round().limit)) return false;
  if (attempt.seen.empty() && !attempt.stuck) {
    const bool shows_no_currying = convention.curried == true && !runner_.declared().curried &&
                                   !curried_entries_.contains(convention.entry.value_or(""));
    if (shows_no_currying || short_calls_.count(call_pattern(convention)) >= 3) return false;
    // The sidecar's own choices have been checked; one that is added to them may still be forbidden.
    attempt.is_closed = convention_violation(runner_.challenge(), convention).has_value();
    if (attempt.is_closed) return false;
  }
  if (attempt.seen.size() >= given_examples_) return true;
  // With a convincing guess in hand, the others get no longer than it needed; and if it is the usual one, the
  // unusual ones get little time in all.
  if (convincing_limit_ && round_ > 1 && round().limit > std::max<milliseconds>(*convincing_limit_, 50ms))
    return false;
  if (is_usual_convincing_ && attempt.guess.oddity > 0 && runner_.cpu() > 1500ms) return false;
  // Where a language is slow to start, the unusual guesses would take minutes.
  const auto budget = convention.form == Form::function || attempt.guess.oddity < 2 ? 15s : 3s;
  attempt.is_skipped = !attempt.stuck && attempt.guess.oddity > 0 && runner_.cpu() > budget;
  return !attempt.is_skipped;
}

void Inference::probe(Attempt& attempt, Worker& worker, milliseconds limit) {
  const Convention& convention = attempt.guess.convention;
  const bool is_full = limit >= runner_.limits().cpu;
  // The first guess is the one that is shown if nothing fits, so it is run to the end.
  const bool is_first = &attempt == attempts_.data();
  const bool cold = is_full && attempt.stuck;
  attempt.stuck.reset();
  while (attempt.seen.size() < examples_.size()) {
    const RunMode mode{
        .cold = cold, .probing = true, .short_limit = is_full ? std::nullopt : std::optional(limit)};
    Observation seen =
        std::move(worker.observe(convention, {&examples_[attempt.seen.size()], 1}, mode).at(0));
    if (seen.limit == Verdict::time_limit) {
      attempt.stuck = std::move(seen);
      attempt.stuck_at = limit;
      return;
    }
    attempt.is_closed = seen.limit || returns_function(seen);
    attempt.seen.push_back(std::move(seen));
    if (attempt.is_closed) return;
    if (is_first) continue;
    const auto fits = fitting_.fits(convention, examples_, attempt.seen);
    if (any_passes(fits)) continue;
    // A guess that is wrong may still be the nearest, which takes more examples to tell.
    const bool shows_promise =
        attempt.seen.size() < 4
            ? !attempt.seen.back().crashed && convention.form == Form::function
            : std::any_of(fits.begin(), fits.end(), [](const Fit& fit) { return fit.evidence > 0; });
    if (!shows_promise) {
      attempt.is_closed = true;
      return;
    }
  }
}

/// Probes the attempt and, since a program may be slow to start, the next ones beside it.
void Inference::probe_wave(std::size_t first) {
  const milliseconds limit = round().limit;
  std::vector<Attempt*> wave{&attempts_[first]};
  const auto is_program = [&](std::size_t i) { return attempts_[i].guess.convention.form == Form::program; };
  const bool spreads = first > 0 && is_program(first) && limit <= 400ms;
  for (std::size_t i = first + 1; spreads && i < attempts_.size() && wave.size() < runner_.jobs(); ++i) {
    if (is_program(i) && attempts_[i].seen.size() < examples_.size() && is_worth_trying(attempts_[i]))
      wave.push_back(&attempts_[i]);
  }
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < wave.size(); ++i) {
    others.push_back(std::async(std::launch::async, [&, i] { probe(*wave[i], runner_.worker(i), limit); }));
  }
  probe(*wave[0], runner_.worker(0), limit);
  for (auto& other : others) other.get();
  for (const Attempt* attempt : wave) take_note(*attempt);
}

void Inference::take_note(const Attempt& attempt) {
  const Convention& convention = attempt.guess.convention;
  // Filling the memory can take as long as running out of time.
  const bool hit_slow_limit =
      !attempt.seen.empty() && attempt.seen.back().limit && attempt.seen.back().cpu > 20ms;
  if (attempt.stuck || hit_slow_limit) ++timeouts_;
  if (convention.form == Form::function) ++function_attempts_;
  for (const auto& seen : attempt.seen) {
    if (returns_function(seen)) {
      curried_entries_.insert(convention.entry.value_or(""));
      short_calls_.insert(call_pattern(convention));
    }
    if (convention.form == Form::program && !seen.limit)
      cheapest_ = std::min(cheapest_.value_or(seen.cpu), seen.cpu);
  }
  if (attempt.seen.size() < given_examples_) return;
  for (const auto& fit : fitting_.fits(convention, examples_, attempt.seen)) {
    if (fit.evidence < 2 || 4 * fit.failed > attempt.seen.size()) continue;
    if (!convincing_limit_) convincing_limit_ = round().limit;
    is_usual_convincing_ = is_usual_convincing_ || &attempt == attempts_.data();
  }
}

Candidate Inference::candidate(const Attempt& attempt, const Reading& reading) {
  Candidate made{attempt.guess.convention};
  made.convention.result = reading;
  for (std::size_t i = 0; i < attempt.seen.size(); ++i) {
    // A function is called again, to see that it can be.
    if (made.convention.form == Form::program) made.known.emplace(examples_[i].input, attempt.seen[i]);
  }
  if (attempt.stuck && attempt.stuck_at >= runner_.limits().cpu)
    made.known.emplace(examples_[attempt.seen.size()].input, *attempt.stuck);
  // Wrong guesses may have left their mark on the process.
  if (function_attempts_ > 1) runner_.worker(0).unload();
  return made;
}

std::optional<Candidate> Inference::offer(Attempt& attempt) {
  if (attempt.is_closed || attempt.seen.size() < examples_.size()) return std::nullopt;
  const auto fits = fitting_.fits(attempt.guess.convention, examples_, attempt.seen);
  while (attempt.readings_offered < fits.size()) {
    const Fit& fit = fits[attempt.readings_offered++];
    // An argument that comes back as it went in, or an exit status that was never set, is no answer.
    const bool is_incidental =
        !fit.has_content && !runner_.declared().result.from && fit.reading.from != fitting_.program_channel &&
        (fit.reading.from == Channel::argument || fit.reading.from == Channel::exit_code);
    if (fit.failed == 0 && !is_incidental) return candidate(attempt, fit.reading);
  }
  attempt.is_closed = true;
  return std::nullopt;
}

std::optional<Candidate> Inference::next() {
  while (round_ < round_count) {
    if (position_ == attempts_.size() && round_ < 2 && timeouts_ == 0 && widen()) continue;
    if (position_ == attempts_.size()) {
      if (round_ == 1) widen();
      ++round_;
      timeouts_ = position_ = 0;
      continue;
    }
    Attempt& attempt = attempts_[position_];
    // One that has passed some examples may be slow and right, and gets a turn even when the round's are used
    // up.
    const bool has_made_headway =
        attempt.stuck && attempt.seen.size() >= 2 && attempt.seen.size() < given_examples_;
    const bool has_turn = timeouts_ < round().timeouts || (has_made_headway && timeouts_ == round().timeouts);
    if (has_turn && attempt.seen.size() < examples_.size() && is_worth_trying(attempt)) probe_wave(position_);
    if (auto found = offer(attempt)) return found;
    ++position_;
  }
  return std::nullopt;
}

void Inference::rule_out(const Case& failed) {
  examples_.push_back(failed);
  // Another reading of the same guess may yet pass, but only if one is left.
  Attempt& last = attempts_[position_];
  const auto fits = fitting_.fits(last.guess.convention, examples_, last.seen);
  last.is_closed = !any_passes({fits.begin() + std::min(last.readings_offered, fits.size()), fits.end()});
}

Candidate Inference::nearest() {
  Attempt* best = nullptr;
  Fit best_fit;
  for (auto& attempt : attempts_) {
    if (attempt.seen.empty() && !attempt.stuck) continue;
    const Fit fit = fitting_.nearest(attempt.guess.convention, examples_, attempt.seen);
    // Without evidence the likelier guess stands, unless it is a call that came to nothing.
    const bool came_to_nothing = best != nullptr && best->guess.convention.form == Form::function &&
                                 !best->stuck && !best->seen.back().limit &&
                                 (!best_fit.has_content || runner_.challenge().output.kind == Kind::grid);
    if (best == nullptr || fit.evidence > best_fit.evidence ||
        (came_to_nothing && fit.is_nearer_than(best_fit))) {
      best = &attempt;
      best_fit = fit;
    }
  }
  return best != nullptr
             ? candidate(*best, best_fit.reading)
             : candidate(attempts_.at(0), fitting_.nearest(attempts_[0].guess.convention, {}, {}).reading);
}

std::size_t Inference::unfinished() const {
  if (convincing_limit_) return 0;
  const auto gave_up = [&](const Attempt& attempt) {
    return attempt.is_skipped || (attempt.stuck && attempt.stuck_at < runner_.limits().cpu);
  };
  return std::count_if(attempts_.begin(), attempts_.end(), gave_up);
}

}  // namespace caddie
