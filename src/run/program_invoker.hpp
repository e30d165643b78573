#pragma once

#include <span>
#include <vector>

#include "convention/observation.hpp"
#include "run/lazy_jail.hpp"
#include "run/runnable.hpp"

namespace caddie::run {

/// Runs an answer as a program: forked from a warm interpreter where its language has one, and else cold.
class ProgramInvoker {
 public:
  explicit ProgramInvoker(const Runnable& runnable) : runnable_(runnable) {}

  /// Observations for the first of the cases, at least one.
  std::vector<Observation> observe(const Invocation& invocation, std::span<const Case> cases);

  /// On a task that is already made.
  Observation run(const sandbox::Task& task, std::optional<std::chrono::milliseconds> short_limit = {});

  /// What the language's parser says against the source, if it has a way to ask and objects.
  std::optional<std::string> syntax_error();

  void abort();
  void reset();

 private:
  sandbox::Jail& cold_jail();
  sandbox::Jail* warm_jail();
  std::vector<Observation> run(sandbox::Command command, std::span<const sandbox::Task> tasks,
                               const sandbox::Limits& limits, bool cold);

  const Runnable& runnable_;
  LazyJail cold_;
  LazyJail warm_;
  bool cannot_warm_ = false;
};

}  // namespace caddie::run
