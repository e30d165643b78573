#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "model/case.hpp"
#include "model/challenge.hpp"

namespace caddie::cases {

struct Kept {
  std::filesystem::path file;
  std::vector<std::string> added;    ///< The new cases, as "tier/name".
  std::vector<std::string> already;  ///< The stored cases that had one of the inputs before.
};

/// Adds to the tier those cases whose input no deciding case has yet, numbering a name that is taken.
/// Several processes may do so at once.
Kept keep_cases(const Challenge& challenge, std::string_view tier, std::vector<Case> cases);

}  // namespace caddie::cases
