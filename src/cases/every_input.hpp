#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cases/inputs.hpp"
#include "cases/typed/space.hpp"
#include "judge/challenge_tools.hpp"

namespace caddie::cases {

/// A case "every/N" is the Nth of all the inputs that the declarations allow, from 1.
inline constexpr std::string_view every_prefix = "every/";

/// All the inputs that the declarations allow, if they are few enough for a fast answer to be run on.
std::optional<Space> small_input_space(const Challenge& challenge);

/// The solved case of that name, if there is one.
std::optional<Case> find_among_every_input(judge::ChallengeTools& tools, std::string_view name);

/// The valid inputs that some cases lack, where a challenge has few. Thread-safe.
class RemainingInputs {
 public:
  RemainingInputs(judge::ChallengeTools& tools, std::span<const Case> cases);

  /// There are no more than this, and may be fewer under a validator. Nothing if they are too many.
  std::optional<std::size_t> most() const;
  /// How many different inputs the cases have.
  std::size_t known() const { return known_.size(); }
  /// Whether they are no more than a few times as many as those.
  bool are_few() const;

  /// Nothing if there is no reference, or it is too slow and they are not few. Throws JudgeError.
  std::optional<std::vector<Case>> solve() const;
  /// The same, worked out once. Null too if the reference fails.
  const std::vector<Case>* solved() const;

 private:
  judge::ChallengeTools& tools_;
  std::optional<Space> space_;
  SeenInputs known_;
  mutable std::once_flag once_;
  mutable std::optional<std::vector<Case>> solved_;
};

}  // namespace caddie::cases
