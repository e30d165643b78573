// A cross-check goes in rounds. The quick members settle batches of new inputs, every member votes on as many
// as its share of the time allows, and the judge examines each one that stands against the majority. What
// shrinking finds is put to the vote in the next round.
#include "lab/cross_check/cross_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/parallel.hpp"
#include "cases/case_stream.hpp"
#include "cases/new_inputs.hpp"
#include "lab/cross_check/examine.hpp"
#include "lab/cross_check/poll_book.hpp"
#include "panel/convene.hpp"

namespace caddie::lab {
namespace {

using cases::Budget;
using cases::Distance;
using panel::Batch;

/// Each draw is as large as all before it, within these sizes. So a slow member too sees inputs of every
/// kind.
constexpr std::size_t smallest_draw = 32;
constexpr std::size_t largest_draw = 1024;
/// Every member should see the disputed inputs, and in the first round the two batches of each of three
/// draws.
constexpr std::size_t first_batches = 7;
constexpr double seconds_for_first_batches = 0.5;
/// Each step of a round may take this much of the time that is left.
constexpr double share_for_settling = 0.15;
constexpr double share_for_voting = 0.65;
constexpr double share_for_examining = 0.85;
/// No round begins with less of the whole time left, except to vote on shrunk inputs.
constexpr double least_share_for_a_round = 0.3;
/// About what a member takes to start and see the first batches.
constexpr double quick_start_seconds = 0.25;
constexpr double slow_start_seconds = 1.2;
constexpr double most_shrinking_seconds = 2;
constexpr std::size_t most_examinations = 5;

/// What the judge has found of a member.
struct Record {
  std::vector<Failure> failures;
  bool is_minimal = false;  ///< The last could not be shrunk further.
  std::size_t examinations = 0;
  /// Those that it passed once it was called another way. One way must pass them all.
  std::vector<Case> recalled_on;
  std::optional<std::string> unsure_on;  ///< The first input on which it could not make sure of a failure.
};

class CrossChecker {
 public:
  /// The tools have the panel for their reference.
  CrossChecker(judge::ChallengeTools& tools, panel::Panel& panel, run::Settings settings,
               const CrossCheckOptions& options)
      : tools_(tools),
        panel_(panel),
        settings_(std::move(settings)),
        options_(options),
        budget_(options.seconds),
        inputs_(tools, options.seed),
        book_(tools) {}

  CrossCheck run() {
    while (true) {
      const bool is_first = book_.size() == 0;
      std::vector<Batch> batches = draw();
      const bool has_new = !batches.empty();
      batches.insert(batches.begin(), disputed_polls());
      vote(batches, is_first ? first_batches : 1,
           Budget(budget_.left() * (has_new ? share_for_voting : share_for_examining)));
      const bool has_examined = examine_dissenters(Budget(budget_.left() * share_for_examining));
      if (!has_new && !has_examined) return conclude();
    }
  }

  /// The first input on which the reference of those tools gives another output than the majority.
  std::optional<Dispute> dispute_reference(judge::ChallengeTools& own) const {
    std::vector<std::string> inputs;
    for (const PlacedPoll* poll : book_.upheld()) inputs.push_back(poll->input);
    const auto outputs = own.solve_where_it_can(inputs);
    for (std::size_t at = 0; at < inputs.size(); ++at) {
      const PlacedPoll& poll = *book_.upheld()[at];
      const std::optional<std::string>& output = outputs[at];
      const panel::Camp& majority = poll.count.camps[0];
      if (!output || !own.dispute({.input = poll.input, .output = output}, majority.output)) continue;
      return Dispute{{.input = poll.input, .expected = majority.output, .actual = *output},
                     majority.voters.size(),
                     poll.count.voters + 1,
                     poll.place.step};
    }
    return std::nullopt;
  }

 private:
  /// Settled polls. Steps to the edge come in batches of their own, since many members hang on those.
  std::vector<Batch> draw() {
    std::vector<Batch> batches;
    if (budget_.left() < least_share_for_a_round * budget_.total()) return batches;
    const Budget time(budget_.left() * share_for_settling);
    while (!time.is_over() && book_.size() < options_.most_inputs) {
      Batch usual;
      Batch edges;
      const std::size_t count = std::clamp(book_.size(), smallest_draw, largest_draw);
      for (const std::string& input : inputs_.take(std::min(count, options_.most_inputs - book_.size()))) {
        PlacedPoll& poll = book_.at(input);
        (poll.place.distance == Distance::edge ? edges : usual).push_back(&poll);
      }
      if (usual.empty() && edges.empty()) break;
      for (Batch& batch : {std::ref(usual), std::ref(edges)}) {
        panel_.settle(batch, time);
        std::erase_if(batch, [](const panel::Poll* poll) { return poll->is_hopeless(); });
        batches.push_back(std::move(batch));
      }
      show_progress();
    }
    return batches;
  }

  /// What will be reported, and so should have every vote.
  Batch disputed_polls() {
    std::set<panel::Poll*> polls;
    for (const auto& [number, record] : records_) {
      for (const Failure& failure : record.failures) polls.insert(&book_.at(failure.input));
    }
    for (const OpenQuestion& question : book_.open_questions()) polls.insert(&book_.at(question.input));
    for (const DoubtedInput& doubted : book_.doubted_inputs()) polls.insert(&book_.at(doubted.solved.input));
    return {polls.begin(), polls.end()};
  }

  /// Every member sees the first so many batches, if it can be done, and the rest as far as time is left
  /// over.
  void vote(std::span<const Batch> batches, std::size_t first, const Budget& time) {
    // However late it is, a shrunk input needs a majority.
    panel_.settle(batches[0], Budget(most_shrinking_seconds));
    first = std::min(first, batches.size());
    const std::vector<panel::Member> members = panel_.members();
    const auto start_seconds = [&](std::size_t place) {
      return members[place].answer.language->dialect.starts_slowly ? slow_start_seconds : quick_start_seconds;
    };
    // If there is not time for all, more vote this way.
    std::vector<std::size_t> places(members.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, start_seconds);
    each_in_parallel(places.size(), settings_.jobs, [&](std::size_t turn) {
      double spare = time.left() * settings_.jobs;
      for (const std::size_t later : std::span(places).subspan(turn)) spare -= start_seconds(later);
      const double share = spare / static_cast<double>(places.size() - turn);
      const std::array turns{panel::Turn{batches.first(first), seconds_for_first_batches},
                             panel::Turn{batches, share}};
      panel_.ask_in_turns(places[turn], turns, time);
      show_progress();
    });
    review();
  }

  void review() {
    panel_.recount(book_.all());
    book_.review();
  }

  /// Of those that the judge confirmed, the nearest to the examples and smallest that the vote upholds.
  const Failure* standing_failure(std::size_t number) {
    const Failure* best = nullptr;
    for (const Failure& failure : records_[number].failures) {
      const PlacedPoll& poll = book_.at(failure.input);
      if (book_.is_upheld(poll) && !tools_.dispute(poll.as_case(), failure.expected) &&
          (best == nullptr || poll.rank() < book_.at(best->input).rank()))
        best = &failure;
    }
    return best;
  }

  struct Suspect {
    std::size_t place = 0;
    panel::Member member;
    PlacedPoll* poll = nullptr;  ///< Its first dissent.
    bool is_disputed = false;    ///< Already, but on an input that may not be the smallest.
    std::optional<Examination> found;
  };

  /// The members whose dissent needs a look, the most pressing first.
  std::vector<Suspect> suspects() {
    std::vector<Suspect> found;
    std::vector<panel::Member> members = panel_.members();
    for (std::size_t place = 0; place < members.size(); ++place) {
      const std::size_t number = members[place].number;
      const auto dissents = book_.dissents().find(number);
      if (dissents == book_.dissents().end() || records_[number].examinations >= most_examinations) continue;
      PlacedPoll* first = dissents->second.front();
      const Failure* standing = standing_failure(number);
      if (standing == nullptr || !records_[number].is_minimal ||
          first->rank() < book_.at(standing->input).rank())
        found.push_back({place, std::move(members[place]), first, standing != nullptr});
    }
    std::ranges::stable_sort(found, {}, [](const Suspect& each) {
      return std::pair(each.is_disputed, each.poll->place.distance);
    });
    return found;
  }

  /// Says whether any was examined.
  bool examine_dissenters(const Budget& time) {
    std::vector<Suspect> all = suspects();
    run::Settings alone = settings_;
    alone.jobs = 1;
    each_in_parallel(all.size(), settings_.jobs, [&](std::size_t index) {
      if (time.is_over()) return;
      Suspect& suspect = all[index];
      const double share = time.left() * settings_.jobs / static_cast<double>(3 * (all.size() - index));
      std::vector<Case> agreed = book_.samples(suspect.member.number);
      std::ranges::copy(records_.at(suspect.member.number).recalled_on, std::back_inserter(agreed));
      suspect.found = examine(tools_, suspect.member, panel_.stored(), agreed, suspect.poll->as_case(), alone,
                              std::min(share, most_shrinking_seconds));
      show_progress();
    });
    std::erase_if(all, [](const Suspect& suspect) { return !suspect.found; });
    for (Suspect& suspect : all) take_in(suspect, std::move(suspect.found.value()), time);
    review();
    return !all.empty();
  }

  void take_in(const Suspect& suspect, Examination found, const Budget& time) {
    const std::size_t number = suspect.member.number;
    Record& record = records_[number];
    ++record.examinations;
    record.is_minimal = found.is_minimal;
    if (found.is_unsure && !record.unsure_on) record.unsure_on = suspect.poll->input;
    if (found.failures.empty()) suspect.poll->tally.excuse(number);
    std::ranges::move(found.failures, std::back_inserter(record.failures));
    if (!found.recalled) return;
    record.failures.clear();
    record.unsure_on.reset();
    record.recalled_on.push_back(suspect.poll->as_case());
    panel_.replace(suspect.place, std::move(*found.recalled));
    const std::vector<PlacedPoll*>& dissents = book_.dissents().at(number);
    Batch again(dissents.begin(), dissents.end());
    // The new call may only have moved its fault to another step.
    std::ranges::copy_if(book_.upheld(), std::back_inserter(again), [&](const PlacedPoll* poll) {
      return poll->place.distance != Distance::like && !poll->count.dissents(number);
    });
    for (panel::Poll* poll : again) poll->tally.remove(number);
    panel_.ask_in_turns(suspect.place, {{{{&again, 1}, seconds_for_first_batches}}}, time);
  }

  CrossCheck conclude() {
    CrossCheck found{.seed = options_.seed,
                     .entered = panel_.size(),
                     .inputs = book_.upheld().size(),
                     .assumptions = cases::assumptions(tools_),
                     .open_questions = book_.open_questions(),
                     .doubted_inputs = book_.doubted_inputs(),
                     .samples = book_.samples()};
    std::set<std::size_t> voters;
    for (const PlacedPoll* poll : book_.upheld()) {
      for (const panel::Camp& camp : poll->count.camps) voters.insert(camp.voters.begin(), camp.voters.end());
    }
    found.voters = voters.size();
    for (const panel::Poll* poll : book_.all())
      found.dropped += poll->is_heard() && !poll->count.is_clear ? 1 : 0;
    for (const auto& [number, record] : records_) {
      const Failure* failure = standing_failure(number);
      if (failure == nullptr) {
        if (record.unsure_on && book_.is_upheld(book_.at(*record.unsure_on)))
          found.unsure[number] = *record.unsure_on;
        continue;
      }
      const PlacedPoll& poll = book_.at(failure->input);
      const std::size_t own = poll.count.dissents(number) ? 0 : 1;
      found.disputes[number] = {*failure, poll.count.camps[0].voters.size(), poll.count.voters + own,
                                poll.place.step};
    }
    found.unexamined = std::ranges::count(suspects(), false, &Suspect::is_disputed);
    found.proposed_cases = book_.cases_that_catch(found.disputes);
    return found;
  }

  void show_progress() const {
    if (options_.progress) options_.progress(budget_.percent_spent());
  }

  judge::ChallengeTools& tools_;
  panel::Panel& panel_;
  run::Settings settings_;
  const CrossCheckOptions& options_;
  Budget budget_;
  cases::NewInputs inputs_;
  PollBook book_;
  std::map<std::size_t, Record> records_;  ///< By the member's number.
};

}  // namespace

CrossCheck cross_check(judge::ChallengeTools& tools, std::span<const Case> stored,
                       std::vector<panel::Member> members, const run::Settings& settings,
                       const CrossCheckOptions& options) {
  const Challenge& challenge = tools.challenge();
  const std::size_t entered = members.size() + (tools.can_solve() ? 1 : 0);
  const std::size_t families = panel::count_languages(members);
  const auto voters =
      std::make_shared<panel::Panel>(challenge, stored, std::move(members), tools.languages(), settings);
  judge::ChallengeTools by_vote(panel::with_panel(challenge, voters), tools.languages(), settings);
  if (challenge.typed && challenge.inputs.empty()) return {.obstacle = "the challenge has no input"};
  if (auto obstacle = cases::generation_obstacle(by_vote)) return {.obstacle = std::move(*obstacle)};
  if (auto obstacle = panel::why_cases_show_too_little(challenge, stored))
    return {.obstacle = std::move(*obstacle)};
  if (families < panel::least_languages || entered <= panel::least_languages) {
    return {.obstacle = fmt::format("it takes {} that pass, in {} languages, and here {} in {}",
                                    panel::least_languages + 1, panel::least_languages,
                                    entered == 1 ? "1 does" : fmt::format("{} do", entered), families)};
  }
  CrossChecker checker(by_vote, *voters, settings, options);
  CrossCheck found = checker.run();
  if (tools.can_solve()) found.reference_dispute = checker.dispute_reference(tools);
  return found;
}

}  // namespace caddie::lab
