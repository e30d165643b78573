#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/language.hpp"
#include "model/names.hpp"
#include "run/settings.hpp"

/// What `doctor` finds out about this machine.
namespace caddie::cli {

/// Runs a command in a real jail. Says what is wrong, and how to mend it, unless that works.
std::optional<std::string> sandbox_fault();

enum class Health { ready, broken, missing, count_only };

inline Spellings spellings(Health) {
  return {"ready", "broken", "missing", "count-only"};
}

struct Checkup {
  const Language* language = nullptr;
  Health health = Health::missing;
  std::string version;
  std::vector<std::string> passed;  ///< The forms of answer whose self-test ran and was accepted.
  std::string problem;              ///< Why it is broken.
};

/// Asks an installed language for its version and, with `self_test`, judges the answers in its `self-test`
/// folder. Thread-safe.
Checkup check_language(const Language& language, const Languages& languages, const run::Settings& settings,
                       bool self_test);

}  // namespace caddie::cli
