#pragma once

#include <optional>
#include <span>

#include "judge/grader.hpp"
#include "model/result.hpp"

namespace caddie::judge {

/// Puts into the result the verdict that the grades earn, and all that it rests on. Gives the case that makes
/// it `unavailable`, if one does.
std::optional<std::size_t> give_verdict(const Challenge& challenge, const Convention& convention,
                                        std::span<const Case> cases, Grades grades, Result& result);

}  // namespace caddie::judge
