#pragma once

#include <chrono>
#include <span>

#include "answer/answer.hpp"
#include "model/case.hpp"
#include "run/build.hpp"
#include "run/error_reader.hpp"

namespace caddie::run {

/// How much of earlier runs a run may meet.
enum class Isolation {
  shared,  ///< A program is forked warm, and a function's calls share their state.
  fresh,   ///< A function's source is loaded anew for each call.
  cold,    ///< A new process.
};

/// How to run an answer on some cases.
struct Invocation {
  const Challenge& challenge;  ///< As the answer's view poses it.
  const Convention& convention;
  Isolation isolation = Isolation::shared;
  bool sees_every_channel = false;
  std::optional<std::chrono::milliseconds> short_limit;  ///< In place of the time limit.
};

/// One answer with its files and limits: all that its workers share. Nothing changes once it is compiled.
class Runnable {
 public:
  /// The answer's language must be installed.
  Runnable(const Challenge& challenge, const Answer& answer, const Settings& settings);

  /// Gives the compiler's complaint.
  std::optional<std::string> compile() { return build_.compile(); }
  std::optional<std::string> compile_harness(const std::string& task) { return build_.compile_harness(task); }

  /// Puts other text in the source's file, once that is compiled and before anything runs.
  void replace_source(std::string text) { build_.replace_source(std::move(text)); }

  /// Completes an observation with what its errors and the build show.
  void diagnose(Observation& seen) const;

  const Language& language() const { return language_; }
  const Build& build() const { return build_; }
  const std::optional<std::string>& entry() const { return entry_; }
  bool may_fork() const { return may_fork_; }
  /// What a new process takes to start, where that is too long to charge to the answer.
  std::chrono::milliseconds start_time() const { return start_time_; }

  /// The challenge's, or the host's over them.
  const sandbox::Limits& limits() const { return limits_; }
  /// With room for the cases' outputs. An endless answer has little more than it needs, and is stopped there.
  sandbox::Limits limits(const Invocation& invocation, std::span<const Case> cases) const;

 private:
  const Language& language_;
  std::optional<std::string> entry_;
  sandbox::Limits limits_;
  bool has_stated_output_limit_;
  bool may_fork_;
  std::chrono::milliseconds start_time_;
  ErrorReader errors_;
  Build build_;
};

/// The limits with more time.
sandbox::Limits lengthened(sandbox::Limits limits, std::chrono::milliseconds cpu);
/// The limits with less CPU time, if that is less.
sandbox::Limits shortened(sandbox::Limits limits, std::optional<std::chrono::milliseconds> cpu);

/// Why the answer cannot run on this machine, if it cannot.
std::optional<std::string> unavailability(const Answer& answer, const Settings& settings);

}  // namespace caddie::run
