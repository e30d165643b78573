#pragma once

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <stdexcept>

namespace caddie::run {

class BudgetSpent : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// The CPU time that all the runs of one answer may take. Thread-safe.
class CpuBudget {
 public:
  explicit CpuBudget(double seconds) : seconds_(seconds) {}

  void charge(std::chrono::duration<double> cpu) { spent_ += cpu.count(); }

  void throw_if_spent() const {
    if (spent_ > seconds_)
      throw BudgetSpent(fmt::format("it was stopped after {:g} s of CPU time", seconds_));
  }

 private:
  double seconds_;
  std::atomic<double> spent_ = 0;
};

}  // namespace caddie::run
