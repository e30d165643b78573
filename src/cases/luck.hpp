#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/case.hpp"
#include "model/challenge.hpp"

namespace caddie::cases {

/// A sentence, if the cases are too few to tell a right answer from a lucky one.
std::optional<std::string> luck_warning(const Challenge& challenge, std::span<const Case> cases);

}  // namespace caddie::cases
