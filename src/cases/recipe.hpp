#pragma once

#include "judge/challenge_tools.hpp"

namespace caddie::cases {

/// Gives a case that has a recipe its input and output. Throws InputError, naming `where`, if the recipe
/// cannot be made or its stored digest is not the output's.
void expand_recipe(judge::ChallengeTools& tools, Case& stored, const Location& where);

}  // namespace caddie::cases
