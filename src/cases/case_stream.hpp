#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "cases/inputs.hpp"
#include "cases/strategies.hpp"
#include "cases/typed/space.hpp"
#include "cases/variations.hpp"

namespace caddie::cases {

/// Why no case can be generated for the challenge, if so.
std::optional<std::string> generation_obstacle(const judge::ChallengeTools& tools);

/// Distinct, valid, solved cases. What it gives depends on the order alone, never on how many are taken.
///
/// Cases come from the mixer. Whenever an outcome is about to fall below a fifth, others are passed over
/// until it turns up. If that is slow, cases that have it are varied. If nothing finds what is wanted and the
/// inputs are few, all of them are swept.
class CaseStream {
 public:
  /// An output of a decision challenge.
  struct Outcome {
    std::string output;
    std::size_t cases = 0;
    bool given_up = false;  ///< No further case with it could be found.
  };

  /// Throws InputError if the challenge or the order allows no cases.
  CaseStream(judge::ChallengeTools& tools, const Order& order);

  /// Named for its strategy. Nothing once no new input can be found.
  std::optional<Case> next();

  /// There are no more inputs than this.
  Count most() const { return space_.size; }
  const std::vector<Outcome>& outcomes() const { return outcomes_; }

 private:
  void refill();
  /// Puts variations of the lagging outcomes' cases between those of the batch, once the mixer is too slow.
  void add_variations(std::vector<Case>& batch);
  /// How many cases the rarest outcome has, if the next case must have one that rare.
  std::optional<std::size_t> lagging() const;
  bool accept(const Case& candidate);
  /// Whether there is another way to go on.
  bool recover();

  judge::ChallengeTools& tools_;
  Mixer mixer_;
  Space space_{vast, {}};
  std::vector<Outcome> outcomes_;
  std::optional<Variations> variations_;
  bool is_varying_ = false;
  SeenInputs seen_;
  std::deque<Case> candidates_;
  Count patience_;    ///< How many misses in a row show that the mixer will not find what is wanted.
  Count misses_ = 0;  ///< Inputs drawn since the last batch that gave a case.
  Count stride_ = 0;  ///< Of the sweep, once it has begun.
  Count swept_to_;
};

}  // namespace caddie::cases
