#pragma once

#include <optional>
#include <span>
#include <string>

#include "lab/harden/harden.hpp"
#include "lab/validate/validate.hpp"

namespace caddie::lab {

/// A submission that got the verdict that it expects.
struct PassedCheck {
  std::optional<Survivor> unsettled;  ///< If it is wrong and passes the examples, with a small failure.
};

/// The checks that earlier runs passed, in the user's cache. One that failed is always made again.
/// Thread-safe.
class PassedChecks {
 public:
  /// The tools and the options must outlive it. Without their `fingerprint` it holds nothing.
  PassedChecks(judge::ChallengeTools& tools, std::span<const Case> cases, run::Settings settings,
               const ValidateOptions& options);

  /// Of the answer, the cases and all else that a check rests on.
  std::string key_of(const Answer& answer) const;
  std::optional<PassedCheck> find(const std::string& key, const Answer& answer) const;
  void keep(const std::string& key, const Answer& answer, const PassedCheck& check) const;

 private:
  judge::ChallengeTools& tools_;
  run::Settings settings_;
  const ValidateOptions& options_;
  std::string cases_digest_;
};

}  // namespace caddie::lab
