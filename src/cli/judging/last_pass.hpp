#pragma once

#include <filesystem>
#include <optional>

#include "plan/plan.hpp"

namespace caddie::cli {

/// How the last accepted answer in one folder and language was called, kept in the cache. A golfer's next try
/// is mostly one edit away, and is then called the same way even if it fails every case.
class LastPass {
 public:
  /// The answer must outlive it.
  LastPass(const Answer& answer, const std::string& challenge_id);

  /// Nothing unless most of the source is as it was.
  std::optional<Sidecar> recall() const;
  /// Keeps an accepted one. A cache that cannot be written costs only the memory.
  void keep(const plan::Judgement& judgement) const;

 private:
  std::string kept() const;

  const Answer& answer_;
  std::filesystem::path file_;  ///< A sidecar, a NUL, and the source.
};

}  // namespace caddie::cli
