#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "lab/harden/harden.hpp"

namespace caddie::lab {

enum class Fate { untried, not_viable, caught, caught_by_time, survived };

struct MutantOutcome {
  Fate fate = Fate::untried;
  std::string cases;  ///< The digest of the case that it failed, or of all that it passed.
};

/// The stored cases, learning which of them kill, and the counterexamples found so far. Thread-safe.
class MutantTester {
 public:
  /// Every survivor is run on the `probes`, however long that takes.
  explicit MutantTester(std::vector<Case> cases, std::vector<Case> probes = {});

  const std::vector<Case>& cases() const { return cases_; }

  /// Runs a mutant on the cases, deadliest first. It is untried if the budget ends before they do.
  MutantOutcome run(TestedAnswer& mutant, const cases::Budget& budget);
  /// Whether an outcome with this digest still holds.
  bool has_cases(const std::string& digest) const { return digests_.contains(digest); }

  /// Hunts for that long, starting with the known counterexamples. `settings` has the full time limit, which
  /// a hang must also pass to count.
  void pursue(Survivor& survivor, TestedAnswer& tested, const run::Settings& settings, std::uint64_t seed,
              double seconds);

 private:
  std::vector<std::size_t> deadliest_first();

  const std::vector<Case> cases_;
  const std::vector<Case> probes_;
  std::set<std::string> digests_;
  std::string digest_of_all_;
  std::mutex mutex_;
  std::vector<std::size_t> kills_;
  std::vector<Case> counterexamples_;
};

}  // namespace caddie::lab
