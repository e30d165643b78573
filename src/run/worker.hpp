#pragma once

#include "run/driver_invoker.hpp"
#include "run/program_invoker.hpp"

namespace caddie::run {

/// Runs an answer in either form. One thread uses it at a time.
struct Worker {
  explicit Worker(const Runnable& runnable) : program(runnable), driver(runnable) {}

  /// Observations for the first of the cases, at least one.
  std::vector<Observation> observe(const Invocation& invocation, std::span<const Case> cases) {
    return invocation.convention.form == Form::function ? driver.observe(invocation, cases)
                                                        : program.observe(invocation, cases);
  }

  /// From any thread: makes the work under way throw. `recover` makes the worker usable again.
  void abort() {
    program.abort();
    driver.abort();
  }
  void recover() {
    program.reset();
    driver.reset();
  }

  ProgramInvoker program;
  DriverInvoker driver;
};

}  // namespace caddie::run
