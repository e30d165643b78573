#pragma once

#include <span>
#include <string>

#include "model/challenge.hpp"
#include "question/selection.hpp"

/// Words propose a liberty, and it is granted only if they are about the output, are not denied, and suit the
/// cases. One that they hint at and that is not granted becomes a doubt. What the corrections state is left
/// to them.
namespace caddie::question {

/// Whether an answer may have values of its own for a few outcomes. Outputs such as 1 and 0, or `Even` and
/// `Not even`, then become booleans.
Comparison read_outcomes(Selection& selection, const Corrections& corrections);

/// Sets how any other outputs are compared, and whether they are a sequence. Gives a phrase for a precision.
std::string grant_liberties(Selection& selection, const Corrections& corrections, Challenge& challenge,
                            std::span<Case> cases);

}  // namespace caddie::question
