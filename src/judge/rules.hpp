#pragma once

#include <optional>
#include <string>

#include "answer/answer.hpp"
#include "convention/freedoms.hpp"

namespace caddie::judge {

/// What is wrong with the answer's sidecar or source, and the rule against it. Its language must be known.
std::optional<std::string> rule_violation(const Challenge& challenge, const Answer& answer);

}  // namespace caddie::judge
