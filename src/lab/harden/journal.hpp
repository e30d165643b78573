#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "lab/harden/mutant_tester.hpp"

namespace caddie::lab {

/// What became of a mutant that left no gap.
struct JournalEntry {
  Fate fate = Fate::untried;
  /// The digest of the case that it failed, or of all that it passed. It holds while they are stored.
  std::string cases;
  std::string covered;  ///< By the hunt of a survivor.
  bool well_hunted = false;
};

/// A folder with a file for each mutant that is done, so that a long run can be stopped and taken up again.
/// Thread-safe.
class MutantJournal {
 public:
  /// With an empty path it keeps nothing.
  explicit MutantJournal(std::filesystem::path folder);

  std::optional<JournalEntry> find(const std::string& key) const;
  void keep(const std::string& key, const JournalEntry& entry) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace caddie::lab
