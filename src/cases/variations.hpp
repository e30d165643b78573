#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/challenge_tools.hpp"
#include "model/random.hpp"

namespace caddie::cases {

/// Reaches an outcome that random inputs rarely have, by changing inputs that have it.
class Variations {
 public:
  /// What it makes keeps the `bounded` declarations.
  Variations(std::vector<Input> bounded, std::uint64_t seed);

  /// Remembers a solved case.
  void learn(const Case& solved);
  /// Learns the tiers that people write, `examples` and `edge`. Others grow as commands run, and a seed would
  /// then stop giving the same cases.
  void learn_stored(judge::ChallengeTools& tools);

  /// Up to `count` unsolved cases, each a step or two from one with that output. None if no case has it.
  std::vector<Case> draw(const std::string& output, std::size_t count);

 private:
  struct Parents {
    std::vector<std::string> inputs;
    std::size_t learned = 0;
  };

  bool keeps_bounds(const Values& values) const;

  std::vector<Input> bounded_;
  Random random_;
  std::map<std::string, Parents> by_output_;
};

}  // namespace caddie::cases
