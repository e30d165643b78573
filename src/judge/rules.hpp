#pragma once

#include <optional>
#include <string>
#include <vector>

#include "answer/answer.hpp"

namespace caddie {

/// The challenge's freedoms as sentences. A violation quotes one of these, or a rule of every challenge.
std::vector<std::string> freedom_sentences(const Challenge& challenge);

/// What is wrong with the parts of a convention that are set, and the rule against it.
std::optional<std::string> convention_violation(const Challenge& challenge, const Convention& convention);

/// The same for all of an answer's sidecar.
std::optional<std::string> rule_violation(const Challenge& challenge, const Answer& answer);

}  // namespace caddie
