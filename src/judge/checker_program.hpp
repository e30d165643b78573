#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/own_program_runner.hpp"

namespace caddie::judge {

/// The challenge that a validator or a checker answers: yes or no, on these inputs.
Challenge yes_or_no(Challenge challenge, std::vector<Input> inputs);

/// The exit statuses of the Kattis package format's validators.
inline constexpr int kattis_accepts = 42;
inline constexpr int kattis_rejects = 43;

/// A challenge's checker. The challenge must have one, and outlive it.
class CheckerProgram {
 public:
  /// `solved_examples` gives cases whose outputs the checker must accept.
  CheckerProgram(const Challenge& challenge, const OwnProgramRunner::Examples& solved_examples,
                 const Languages& languages, const run::Settings& settings);

  std::optional<std::string> dispute(const Case& solved, const std::string& output);

 private:
  std::string question(const Case& solved, const Value& actual) const;
  std::vector<Case> questions_with_yes(const std::vector<Case>& solved) const;
  bool kattis_checker_accepts(const Case& solved, const std::string& output);

  const Challenge& challenge_;
  const OwnProgram& own_program_;
  Challenge signature_;
  OwnProgramRunner program_;
};

}  // namespace caddie::judge
