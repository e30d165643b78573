#include "run/program_invoker.hpp"

#include <csignal>

#include "convention/arguments.hpp"
#include "run/outcome.hpp"
#include "sandbox/stack_watch/stack_watch.hpp"

namespace caddie::run {

sandbox::Jail& ProgramInvoker::cold_jail() {
  return cold_.get([&] { return runnable_.build().spec(); });
}

sandbox::Jail* ProgramInvoker::warm_jail() {
  if (!runnable_.may_fork() || cannot_warm_) return nullptr;
  try {
    return &warm_.get([&] {
      sandbox::JailSpec spec = runnable_.build().spec();
      spec.warm_argv = runnable_.build().expand(runnable_.language().warm);
      return spec;
    });
  } catch (const JudgeError&) {
    // A warm script declines what it cannot run faithfully. A broken sandbox shows again in the cold jail.
    cannot_warm_ = true;
    return nullptr;
  }
}

std::vector<Observation> ProgramInvoker::run(sandbox::Command command, std::span<const sandbox::Task> tasks,
                                             const sandbox::Limits& limits, bool cold) {
  sandbox::Jail* warm = cold ? nullptr : warm_jail();
  command.warm = warm != nullptr;
  std::vector<Observation> observations;
  const sandbox::Limits granted = command.warm ? limits : lengthened(limits, runnable_.start_time());
  for (auto& outcome : (command.warm ? *warm : cold_jail()).run(command, tasks, granted)) {
    const sandbox::Task& task = tasks[observations.size()];
    Observation& seen = observations.emplace_back(observation_of(outcome, limits));
    seen.shared_process = command.warm;
    // Only a second run is watched: that slows a start, and changes what unset variables hold.
    if (seen.exit_code == 128 + SIGSEGV) {
      const auto again = cold_jail().run({with_stack_watched(command.argv)}, {&task, 1}, granted).at(0);
      if (again.error_tail.find(sandbox::stack_watch::report) != std::string::npos)
        seen.error_tail = again.error_tail;
    }
    runnable_.diagnose(seen);
  }
  return observations;
}

Observation ProgramInvoker::run(const sandbox::Task& task,
                                std::optional<std::chrono::milliseconds> short_limit) {
  const sandbox::Command command{runnable_.build().expand(runnable_.language().run)};
  Observation seen = run(command, {&task, 1}, shortened(runnable_.limits(), short_limit), false).at(0);
  if (runnable_.language().dialect.wraps_numbers) seen.out = with_numbers_unwrapped(seen.out);
  return seen;
}

std::vector<Observation> ProgramInvoker::observe(const Invocation& invocation, std::span<const Case> cases) {
  const Language& language = runnable_.language();
  std::vector<sandbox::Task> tasks;
  try {
    for (const auto& each : cases) {
      ProgramInput given =
          program_input(invocation.challenge, language.dialect, invocation.convention, each.input);
      tasks.push_back({std::move(given.text), std::move(given.words)});
    }
  } catch (const Inexpressible& error) {
    if (tasks.empty()) return {{.obstacle = error.what(), .ran = false}};
  }
  sandbox::Command command{runnable_.build().expand(language.run)};
  // Terms that wait in a buffer are lost when a slow program is stopped.
  const auto unbuffered = runnable_.build().expand(language.dialect.unbuffered);
  const bool unbuffers = invocation.convention.terms == Terms::endless && !unbuffered.empty();
  if (unbuffers) {
    command.argv.insert(command.argv.begin(), unbuffered.begin(), unbuffered.end());
    command.argv.insert(command.argv.begin(), "/usr/bin/env");
  }
  auto observations =
      run(std::move(command), tasks, shortened(runnable_.limits(invocation, cases), invocation.short_limit),
          unbuffers || invocation.isolation == Isolation::cold);
  for (std::size_t i = 0; language.dialect.wraps_numbers && i < observations.size(); ++i) {
    // An answer may count on the wrap, where the right output has such lines.
    if (cases[i].output.value_or("").find("\\\n") == std::string::npos)
      observations[i].out = with_numbers_unwrapped(observations[i].out);
  }
  return observations;
}

std::optional<std::string> ProgramInvoker::syntax_error() {
  const CommandTemplate& check = runnable_.language().check;
  if (check.empty()) return std::nullopt;
  const sandbox::Task nothing;
  const Observation seen =
      run({runnable_.build().expand(check)}, {&nothing, 1}, runnable_.limits(), true).at(0);
  if (!seen.crashed || seen.limit) return std::nullopt;
  return without_box(trim_end(trim(seen.error_tail).empty() ? seen.out.substr(0, 4096) : seen.error_tail));
}

void ProgramInvoker::abort() {
  cold_.abort();
  warm_.abort();
}

void ProgramInvoker::reset() {
  cold_.reset();
  warm_.reset();
}

}  // namespace caddie::run
