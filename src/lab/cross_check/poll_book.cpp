#include "lab/cross_check/poll_book.hpp"

#include <algorithm>

#include "lab/greedy_cover.hpp"

namespace caddie::lab {
namespace {

using cases::Distance;
using cases::guess::Backing;

constexpr std::size_t most_open_questions = 5;
constexpr std::size_t most_samples = 24;
/// Of the voters, in each of two camps.
constexpr double least_share_of_camp = 0.25;
constexpr double least_share_of_both_camps = 0.75;

/// How many answers may fail only on one step beyond the examples before the step is to blame. Golfers save
/// bytes on whatever their question rules out, but seldom share a bug.
std::size_t most_objectors(Distance distance, std::size_t voters) {
  return std::max<std::size_t>(2, distance == Distance::edge ? 0 : voters / 8);
}

bool is_split(const panel::Count& count) {
  if (count.is_clear || count.camps.size() < 2 || count.mostly_fails()) return false;
  const auto share = [&](std::size_t place) {
    return static_cast<double>(count.camps[place].voters.size()) / static_cast<double>(count.voters);
  };
  return std::min(count.camps[0].voters.size(), count.camps[1].voters.size()) >= 2 &&
         std::min(share(0), share(1)) >= least_share_of_camp &&
         share(0) + share(1) >= least_share_of_both_camps;
}

/// Whether the first two camps of each hold much the same answers, in either order.
bool are_same_split(const panel::Count& one, const panel::Count& other) {
  const auto shared = [&](std::size_t own, std::size_t theirs) {
    return std::ranges::count_if(one.camps[own].voters, [&](std::size_t voter) {
      return std::ranges::count(other.camps[theirs].voters, voter) > 0;
    });
  };
  const auto straight = shared(0, 0) + shared(1, 1);
  const auto crossed = shared(0, 1) + shared(1, 0);
  return std::max(straight, crossed) >= 3 * std::min(straight, crossed);
}

}  // namespace

PlacedPoll& PollBook::at(const std::string& input) {
  const auto [found, is_new] = polls_.try_emplace(input);
  PlacedPoll& poll = found->second;
  if (!is_new) return poll;
  poll.input = input;
  poll.place = cases::place_of(tools_, input);
  in_order_.push_back(&poll);
  return poll;
}

std::vector<panel::Poll*> PollBook::all() {
  return {in_order_.begin(), in_order_.end()};
}

void PollBook::review() {
  std::ranges::sort(in_order_, {}, &PlacedPoll::rank);
  refuse_steps();
  upheld_.clear();
  dissents_.clear();
  for (PlacedPoll* poll : in_order_) {
    if (!is_upheld(*poll)) continue;
    upheld_.push_back(poll);
    for (const std::size_t voter : poll->count.dissenters()) dissents_[voter].push_back(poll);
  }
}

void PollBook::refuse_steps() {
  struct Step {
    Distance distance = Distance::like;
    std::size_t voters = 0;
    std::set<std::size_t> objectors;
  };
  std::map<std::string, Step> steps;
  for (const PlacedPoll* poll : in_order_) {
    Step& step = steps[poll->place.backing == Backing::said ? "" : poll->place.step];
    step.distance = poll->place.distance;
    step.voters = std::max(step.voters, poll->count.voters);
    if (step.distance != Distance::edge && !poll->count.is_clear) continue;
    for (const std::size_t voter : poll->count.dissenters()) step.objectors.insert(voter);
    // A larger input may be merely slow. An empty one is not.
    if (step.distance == Distance::edge)
      step.objectors.insert(poll->count.stuck.begin(), poll->count.stuck.end());
  }
  const std::set<std::size_t> wrong_anyway = steps[""].objectors;
  refused_steps_.clear();
  for (auto& [name, step] : steps) {
    std::erase_if(step.objectors, [&](std::size_t voter) { return wrong_anyway.contains(voter); });
    if (step.objectors.size() > most_objectors(step.distance, step.voters)) refused_steps_.insert(name);
  }
}

bool PollBook::is_upheld(const PlacedPoll& poll) const {
  return poll.count.is_clear && poll.place.backing != Backing::none &&
         !refused_steps_.contains(poll.place.step);
}

std::vector<DoubtedInput> PollBook::doubted_inputs() const {
  std::map<std::string, DoubtedInput> by_step;
  for (const PlacedPoll* poll : in_order_) {
    if (!poll->count.is_clear || is_upheld(*poll)) continue;
    std::vector<std::size_t> against = poll->count.dissenters();
    std::erase_if(against, [&](std::size_t voter) { return dissents_.contains(voter); });
    DoubtedInput& best = by_step[poll->place.step];
    if (against.size() <= best.against.size()) continue;
    std::ranges::sort(against);
    best = {poll->as_case(), poll->count.camps[0].voters.size(), std::move(against), poll->place.step};
  }
  std::vector<DoubtedInput> doubted;
  for (auto& [step, input] : by_step) {
    const bool is_new = std::ranges::count(doubted, input.against, &DoubtedInput::against) == 0;
    if (!input.against.empty() && is_new) doubted.push_back(std::move(input));
  }
  return doubted;
}

std::vector<OpenQuestion> PollBook::open_questions() const {
  std::vector<const PlacedPoll*> splits;
  for (const PlacedPoll* poll : in_order_) {
    const auto is_same = [&](const PlacedPoll* earlier) {
      const bool is_same_edge =
          poll->place.distance == Distance::edge && poll->place.step == earlier->place.step;
      return is_same_edge || are_same_split(earlier->count, poll->count);
    };
    if (splits.size() < most_open_questions && is_split(poll->count) && std::ranges::none_of(splits, is_same))
      splits.push_back(poll);
  }
  std::vector<OpenQuestion> questions;
  for (const PlacedPoll* poll : splits) {
    OpenQuestion& question =
        questions.emplace_back(OpenQuestion{.input = poll->input, .beyond = poll->place.step});
    for (const panel::Camp& camp : poll->count.camps) {
      question.camps.push_back({camp.output, camp.voters});
      std::ranges::sort(question.camps.back().answers);
    }
    std::ranges::stable_sort(question.camps, std::greater(),
                             [](const OpenQuestion::Camp& camp) { return camp.answers.size(); });
  }
  return questions;
}

std::vector<Case> PollBook::samples(std::optional<std::size_t> voter) const {
  // A decision's rarer outcome shows as much of a call as the other.
  const bool is_decision = tools_.challenge().comparison.is_of_outcomes();
  std::map<std::string, std::vector<const PlacedPoll*>> by_outcome;
  for (const PlacedPoll* poll : upheld_) {
    const panel::Camp& majority = poll->count.camps[0];
    if (poll->place.distance == Distance::like && (!voter || std::ranges::count(majority.voters, *voter) > 0))
      by_outcome[is_decision ? majority.output : ""].push_back(poll);
  }
  std::vector<Case> cases;
  for (const auto& [outcome, polls] : by_outcome) {
    const std::size_t stride = 1 + polls.size() * by_outcome.size() / most_samples;
    for (std::size_t at = 0; at < polls.size(); at += stride) cases.push_back(polls[at]->as_case());
  }
  return cases;
}

std::vector<ProposedCase> PollBook::cases_that_catch(const std::map<std::size_t, Dispute>& disputes) const {
  std::size_t longest = 0;
  for (const Case& example : tools_.examples()) longest = std::max(longest, example.input.size());
  std::vector<std::set<std::size_t>> catches;
  for (const PlacedPoll* poll : upheld_) {
    std::set<std::size_t>& caught = catches.emplace_back();
    for (const auto& [number, dispute] : disputes) {
      const bool is_as_good = poll->input.size() <= std::max(longest, dispute.failure.input.size()) &&
                              (poll->place.distance == Distance::like || poll->place.step == dispute.beyond);
      if (poll->input == dispute.failure.input || (is_as_good && poll->count.dissents(number)))
        caught.insert(number);
    }
  }
  std::vector<ProposedCase> proposed;
  for (const CoverPick& pick : greedy_cover(catches)) {
    const PlacedPoll& poll = *upheld_[pick.place];
    proposed.push_back(
        {poll.as_case(), {catches[pick.place].begin(), catches[pick.place].end()}, poll.place.step});
  }
  return proposed;
}

}  // namespace caddie::lab
