#include "panel/panel.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/digest.hpp"
#include "base/parallel.hpp"

namespace caddie::panel {
namespace {

/// So many, in as many languages, settle an input if they all agree.
constexpr std::size_t first_asked = 5;
constexpr std::size_t most_times_stuck = 2;
/// Any more would only spend their time limits on it too.
constexpr std::size_t most_stuck_on_an_input = 3;

const Language& language_of_member(const Member& member) {
  return *member.answer.language;
}

/// The quickest of each language, then the second quickest of each, and so on. Those that return a value come
/// before those that print, since printing hides spaces at the end of a line. One whose integers have any
/// size comes first, since it shows where the others overflow.
std::vector<Member> in_asking_order(std::vector<Member> members) {
  std::ranges::stable_sort(members, {}, [](const Member& member) {
    const bool returns = member.convention && member.convention->result.from == Channel::returned;
    return std::tuple(member.answer.language->dialect.starts_slowly, !returns, member.seconds_a_case);
  });
  members = families_in_turn(std::move(members), language_of_member);
  const auto exact = std::ranges::find_if(
      members, [](const Member& member) { return !member.answer.language->dialect.integer_bits; });
  if (exact != members.end()) std::rotate(members.begin(), exact, exact + 1);
  return members;
}

/// Far above what the stored cases took, yet cheap to run into.
double hasty_seconds(const Member& member) {
  return std::max(member.answer.language->dialect.starts_slowly ? 1 : 0.25, 10 * member.seconds_a_case);
}

}  // namespace

Member member_of(std::size_t number, Answer answer, std::optional<Convention> convention,
                 const Result& result) {
  return {number, std::move(answer), std::move(convention),
          result.cpu_seconds / static_cast<double>(std::max<std::size_t>(1, result.passed))};
}

std::size_t count_languages(std::span<const Member> members) {
  return count_families(members, language_of_member);
}

std::optional<std::string> why_cases_show_too_little(const Challenge& challenge,
                                                     std::span<const Case> stored) {
  if (stored.empty()) return "there are no cases to try the answers on";
  const auto is_as_first = [&](const Case& each) { return each.output == stored[0].output; };
  if (!challenge.comparison.is_of_outcomes() || !std::ranges::all_of(stored, is_as_first))
    return std::nullopt;
  return "every case has the same outcome, so none shows how an answer gives another; add one that does";
}

Panel::Panel(Challenge challenge, std::span<const Case> stored, std::vector<Member> members,
             const Languages& languages, const run::Settings& settings)
    : tools_(std::move(challenge), languages, settings),
      settings_(settings),
      stored_(stored.begin(), stored.end()) {
  for (const Case& each : stored_) stored_outputs_.emplace(each.input, each.output.value());
  for (Member& member : in_asking_order(std::move(members)))
    places_.emplace_back().member = std::move(member);
}

std::vector<std::optional<std::string>> Panel::solve_where_it_can(std::span<const std::string> inputs) {
  std::deque<Poll> polls;
  std::vector<Poll*> open;
  for (const std::string& input : inputs) {
    polls.push_back({input});
    if (!stored_outputs_.contains(input)) open.push_back(&polls.back());
  }
  settle(open, cases::Budget(HUGE_VAL));
  std::vector<std::optional<std::string>> outputs;
  for (const Poll& poll : polls) {
    const auto stored = stored_outputs_.find(poll.input);
    outputs.push_back(stored != stored_outputs_.end() ? std::string(stored->second) : poll.majority());
  }
  return outputs;
}

std::string Panel::digest() const {
  // The order of the members depends on the clock.
  std::set<std::string> answers;
  for (const Member& member : members()) {
    const Answer& answer = member.answer;
    answers.insert(
        Digest().add(answer.language->id).add(answer.program()).add(render_sidecar(answer.sidecar)).hex());
  }
  Digest digest;
  for (const std::string& answer : answers) digest.add(answer);
  return digest.hex();
}

void Panel::settle(std::span<Poll* const> polls, const cases::Budget& budget) {
  std::vector<Poll*> open(polls.begin(), polls.end());
  const std::size_t seated = std::min(seats, size());
  for (std::size_t first = 0; first < seated && !open.empty(); first += first_asked) {
    each_in_parallel(std::min(first_asked, seated - first), settings_.jobs, [&](std::size_t offset) {
      if (!budget.is_over()) ask(places_[first + offset], open, [&] { return !budget.is_over(); });
    });
    recount(open);
    std::erase_if(open, [](const Poll* poll) {
      return poll->is_hopeless() || (poll->count.is_clear && poll->count.dissenters().empty());
    });
  }
}

void Panel::ask_in_turns(std::size_t place, std::span<const Turn> turns, const cases::Budget& budget) {
  Place& asked = places_.at(place);
  for (const Turn& turn : turns) {
    std::optional<cases::Budget> time;
    const auto has_time = [&] { return turn.seconds > 0 && !budget.is_over() && !(time && time->is_over()); };
    const auto goes_on = [&] {
      if (!time) time.emplace(turn.seconds);
      return has_time();
    };
    for (const Batch& batch : turn.batches) {
      if (has_time()) ask(asked, batch, goes_on);
    }
  }
  const std::lock_guard lock(asked.mutex);
  if (place >= seats) asked.trial.reset();
}

/// It asks `goes_on` after each vote, and ends once the member has been stuck too often.
void Panel::ask(Place& asked, std::span<Poll* const> polls, const std::function<bool()>& goes_on) {
  const std::lock_guard turn(asked.mutex);
  std::vector<Poll*> open;
  std::vector<Case> cases;
  {
    const std::lock_guard lock(polls_mutex_);
    std::ranges::copy_if(polls, std::back_inserter(open), [&](const Poll* poll) {
      return !poll->tally.has(asked.member.number) && poll->tally.stuck() < most_stuck_on_an_input;
    });
    // Short inputs, and those that nobody was stuck on, are the likeliest to be answered.
    std::ranges::stable_sort(
        open, {}, [](const Poll* poll) { return std::pair(poll->tally.stuck(), poll->input.size()); });
    for (const Poll* poll : open) cases.push_back({.input = poll->input, .output = poll->majority()});
  }
  if (open.empty() || asked.is_broken) return;

  std::size_t stuck = 0;
  const auto cast = [&](std::size_t index, judge::Opinion opinion) {
    stuck += opinion.kind == judge::Opinion::Kind::stuck ? 1 : 0;
    const std::lock_guard lock(polls_mutex_);
    open[index]->tally.add(asked.member.number, *asked.member.answer.language, std::move(opinion));
    return stuck < most_times_stuck && goes_on();
  };
  try {
    if (!asked.trial) asked.trial = start(asked.member);
    asked.trial->ask(cases, cast);
  } catch (const JudgeError&) {
    // The others can do without it.
    asked.is_broken = true;
    asked.trial.reset();
  }
}

std::unique_ptr<judge::Trial> Panel::start(Member& member) {
  run::Settings settings = settings_;
  settings.jobs = 1;
  if (!member.convention) {
    judge::Trial first(tools_, member.answer, settings);
    const Result result = first.judge(stored_);
    if (result.verdict != Verdict::accepted) throw JudgeError("it no longer passes the stored cases");
    member = member_of(member.number, first.answer(), first.convention(), result);
  }
  settings.time_limit =
      std::min(hasty_seconds(member), settings.time_limit.value_or(tools_.challenge().limits.time_seconds));
  auto trial = std::make_unique<judge::Trial>(tools_, member.answer, settings);
  trial->impose(member.convention.value());
  return trial;
}

void Panel::recount(std::span<Poll* const> polls) {
  for (Poll* poll : polls) poll->count = poll->tally.count(tools_, poll->input);
}

std::vector<Member> Panel::members() const {
  std::vector<Member> all;
  for (const Place& place : places_) {
    const std::lock_guard turn(place.mutex);
    all.push_back(place.member);
  }
  return all;
}

void Panel::replace(std::size_t place, Member member) {
  const std::lock_guard turn(places_.at(place).mutex);
  places_[place].member = std::move(member);
  places_[place].trial.reset();
}

}  // namespace caddie::panel
