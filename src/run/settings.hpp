#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

namespace caddie::run {

/// How answers are run on this machine.
struct Settings {
  bool sandbox = true;
  bool cold = false;  ///< No warm forks, and a new process for every call of a function.
  unsigned jobs = 1;
  std::optional<double> time_limit;           ///< Seconds, over the challenge's.
  std::optional<int> memory_limit;            ///< MiB, over the challenge's.
  std::vector<std::filesystem::path> hidden;  ///< Never shown to an answer, even under a toolchain's folder.
  std::stop_token stop;                       ///< Kills the answer's jails, whatever they are doing.
};

}  // namespace caddie::run
