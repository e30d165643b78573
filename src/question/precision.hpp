#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/challenge.hpp"

namespace caddie::question {

/// Sets how an output that holds floats or fractions is compared, and gives a phrase for that, such as "to 3
/// decimal places". Integers become floats if an error is allowed. Any other output is left alone, and has no
/// phrase.
///
/// `prose` is in lower case, and `written` has each case's output as the question spells it. Where that
/// spelling is the task, as in 1.50 for 1.5, the output becomes a string and the cases take it.
std::string read_precision(Challenge& challenge, std::span<Case> cases, std::string_view prose,
                           std::span<const std::string> written);

}  // namespace caddie::question
