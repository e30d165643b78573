#pragma once

#include <deque>
#include <map>
#include <set>

#include "cases/likeness.hpp"
#include "lab/cross_check/findings.hpp"
#include "panel/panel.hpp"

namespace caddie::lab {

struct PlacedPoll : panel::Poll {
  cases::Placement place;

  /// Lower for an input that is nearer to the examples, and then for a smaller one.
  auto rank() const { return std::tuple(place.distance, input.size(), std::string_view(input)); }
  /// The majority must be clear.
  Case as_case() const { return {.name = "new input", .input = input, .output = majority().value()}; }
};

/// Every poll of a cross-check, and what they show together.
class PollBook {
 public:
  /// The tools must outlive it.
  explicit PollBook(judge::ChallengeTools& tools) : tools_(tools) {}

  /// The poll on that input, opened if it is new. It never moves.
  PlacedPoll& at(const std::string& input);
  std::size_t size() const { return polls_.size(); }
  std::vector<panel::Poll*> all();

  /// Takes in the polls' counts. What follows is as of the last review.
  void review();

  /// Whether an answer may be held to the majority's output: it is clear, and the input seems to be valid.
  bool is_upheld(const PlacedPoll& poll) const;
  /// Those polls, by rank.
  const std::vector<PlacedPoll*>& upheld() const { return upheld_; }
  /// By answer, those of them in which it stands against the majority.
  const std::map<std::size_t, std::vector<PlacedPoll*>>& dissents() const { return dissents_; }
  /// For each step that is not upheld, the smallest of the inputs that fails the most answers which no upheld
  /// one does. Steps that fail the very same answers are asked about once.
  std::vector<DoubtedInput> doubted_inputs() const;
  /// One for each way in which the answers fall into two camps.
  std::vector<OpenQuestion> open_questions() const;
  /// Some agreed cases that are like the examples, of all sizes. With a voter, only those that it agreed on.
  std::vector<Case> samples(std::optional<std::size_t> voter = {}) const;
  /// Few of them, and none larger or further out than the examples or than the dispute that it stands for.
  std::vector<ProposedCase> cases_that_catch(const std::map<std::size_t, Dispute>& disputes) const;

 private:
  void refuse_steps();

  judge::ChallengeTools& tools_;
  std::map<std::string, PlacedPoll, std::less<>> polls_;
  std::vector<PlacedPoll*> in_order_;
  std::vector<PlacedPoll*> upheld_;
  std::map<std::size_t, std::vector<PlacedPoll*>> dissents_;
  std::set<std::string> refused_steps_;
};

}  // namespace caddie::lab
