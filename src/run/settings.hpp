#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace caddie::run {

class CpuBudget;

/// How answers are run on this machine.
struct Settings {
  bool sandbox = true;
  bool cold = false;  ///< No warm forks, and a new process for every call of a function.
  unsigned jobs = 1;
  std::optional<double> time_limit;           ///< Seconds, over the challenge's.
  std::optional<int> memory_limit;            ///< MiB, over the challenge's.
  std::vector<std::filesystem::path> hidden;  ///< Never shown to an answer, even under a toolchain's folder.
  std::stop_token stop;                       ///< Kills the answer's jails, whatever they are doing.
  std::shared_ptr<CpuBudget> budget;          ///< If any, running the answer past it throws BudgetSpent.
  /// How many answers are left to share the `jobs`, if this is one of many. See `share_cores`.
  std::shared_ptr<const std::atomic<std::size_t>> unfinished;
};

}  // namespace caddie::run
