#pragma once

#include "infer/attempts.hpp"
#include "infer/forms.hpp"
#include "infer/inference.hpp"

/// Which guess to show when none passes, and how far to trust it.
namespace caddie::infer {

/// Runs a guess on past its failures, while it passes some examples. Gives its fit if it has any result.
std::optional<Fit> run_on(Attempts& attempts, Attempt& attempt, Patience patience);

Candidate candidate_of(const Attempts& attempts, const Attempt& attempt, const Reading& reading);

/// `unfinished` is how many guesses were given up on.
Nearest find_nearest(const Problem& problem, Attempts& attempts, const Forms& forms, std::size_t unfinished);

}  // namespace caddie::infer
