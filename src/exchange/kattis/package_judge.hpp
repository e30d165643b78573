#pragma once

#include <span>
#include <string>

#include "answer/answer.hpp"
#include "exchange/kattis/format.hpp"
#include "judge/challenge_tools.hpp"

namespace caddie::exchange::kattis {

/// An answer as a package holds it.
struct Submission {
  const PackageLanguage* language = nullptr;
  std::string source;
  std::string entry;  ///< Where it starts, in a language whose file is named for that.
};

/// The answer must compile.
Submission as_submission(const Answer& answer, const PackageLanguage& language,
                         const run::Settings& settings);

/// A program that reads and prints the canonical text.
Convention plain_convention(const Challenge& challenge);

struct Ruling {
  Verdict verdict = Verdict::accepted;  ///< Of its first failure.
  std::string reason;
  bool also_fails_otherwise = false;  ///< After a wrong answer, it crashes or is too slow on another case.
};

/// The format has no verdict for memory: running out of it is a run-time error.
Verdict package_verdict(Verdict verdict);

/// Runs submissions as a package's judge does: built and started plainly, with none of the help that Caddie
/// gives golfed code, and failed for any error.
class PackageJudge {
 public:
  /// `challenge` compares outputs as the package does. The languages and the cases must outlive it.
  PackageJudge(Challenge challenge, const Languages& languages, const run::Settings& settings,
               std::span<const Case> cases);

  Ruling judge(const Submission& submission);

 private:
  std::optional<std::string> dispute(const Case& solved, const std::string& output);

  judge::ChallengeTools tools_;
  run::Settings settings_;
  std::span<const Case> cases_;
};

}  // namespace caddie::exchange::kattis
