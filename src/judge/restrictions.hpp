#pragma once

#include <optional>
#include <string>

#include "judge/own_program_runner.hpp"

namespace caddie::judge {

/// Holds sources against a challenge's restrictions. Thread-safe.
class SourceCheck {
 public:
  /// The challenge and the languages must outlive it.
  SourceCheck(const Challenge& challenge, const Languages& languages, const run::Settings& settings);

  /// What the answer does against them and where, if anything. A fault of the checker is a JudgeError.
  std::optional<std::string> breach(const Answer& answer);

 private:
  std::optional<std::string> ask_checker(const std::string& code);

  const Restrictions& restrictions_;
  std::optional<OwnProgramRunner> checker_;
};

}  // namespace caddie::judge
