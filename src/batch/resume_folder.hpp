#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "model/result.hpp"

namespace caddie::batch {

/// A run's seed, and a file for each finished answer. Threads and shards may share one.
///
/// Keep a result just as `Plan::judge` gave it, under `Plan::fingerprint`. Whatever is added to it afterwards
/// is not in that fingerprint, and must be added again to a result that is found.
class ResumeFolder {
 public:
  explicit ResumeFolder(std::filesystem::path folder);

  /// The seed that the run began with, which is `proposed` if it begins now.
  std::uint64_t seed(std::uint64_t proposed) const;

  std::optional<Result> find(const std::string& fingerprint) const;
  /// Does not keep a verdict that says nothing of the answer.
  void keep(const std::string& fingerprint, const Result& result) const;

 private:
  std::filesystem::path file_for(const std::string& fingerprint) const;

  std::filesystem::path folder_;
  std::string caddie_digest_;
};

}  // namespace caddie::batch
