#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "plan/plan.hpp"

namespace caddie::cli {

/// An answer's files at one moment.
struct Snapshot {
  /// Throws InputError.
  explicit Snapshot(const std::filesystem::path& answer);

  std::string code;
  std::optional<std::string> sidecar;
};

/// The versions of one answer to one challenge that have been kept, in a hidden folder beside it.
class Versions {
 public:
  /// `language` is as `load_answer` takes it. The plan and the settings must outlive it.
  Versions(std::filesystem::path answer, const plan::Plan& plan, const run::Settings& settings,
           std::string language);

  /// Gives the copy's path. Throws InputError if it cannot be written.
  std::filesystem::path keep(const Snapshot& snapshot, double size) const;

  struct Kept {
    double size = 0;
    std::filesystem::path file;
  };
  /// One for each size above `above`, the shortest first. They are judged again, since the cases may have
  /// changed, and only those that are accepted count.
  std::vector<Kept> accepted(const std::string& language_id, double above, std::size_t most) const;

 private:
  std::filesystem::path answer_;
  std::filesystem::path folder_;
  const plan::Plan& plan_;
  const run::Settings& settings_;
  std::string language_;
};

}  // namespace caddie::cli
