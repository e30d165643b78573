#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "answer/answer.hpp"
#include "cli/command.hpp"

namespace caddie::cli {

/// The folder of --resume: the run's seed, and a file for each finished answer, named by a digest of all that
/// its verdict depends on. Shards may share one.
class Journal {
 public:
  Journal(std::filesystem::path folder, const Arguments& arguments);

  /// The seed that the run began with, which is `proposed` if it begins now.
  std::uint64_t seed(std::uint64_t proposed) const;

  std::string key(const std::string& docket_fingerprint, const Answer& answer) const;
  std::optional<Result> find(const std::string& key) const;
  void keep(const std::string& key, const Result& result) const;

 private:
  std::filesystem::path folder_;
  std::string judge_digest_;
};

}  // namespace caddie::cli
