#pragma once

#include <vector>

#include "model/case.hpp"
#include "model/challenge.hpp"

/// The one score by which a way to call an answer is believed, in bits: what the answer's results show, less
/// the oddity of the guess, less the chances that other guesses had before it.

namespace caddie::infer {

/// What it is worth that every result is an output of the right kind, right or wrong. An answer that is
/// called the wrong way mostly crashes, or gives something else.
inline constexpr double bits_of_form = 6;
/// Each unusual choice is made by about one answer in four.
inline constexpr double bits_of_an_oddity = 2;

/// The score from which a failure is the answer's and not the guess's, as far as anyone can tell.
inline constexpr double score_to_assume = 3;
/// The score from which passing every case is no luck.
inline constexpr double score_to_accept = 6;
/// The score from which the cases themselves show the guess to be right.
inline constexpr double score_to_show = 10;

/// What passing those cases, and failing the others, shows beyond what a constant output would.
double evidence_bits(const Challenge& challenge, const std::vector<const Case*>& passed,
                     const std::vector<const Case*>& failed = {});

/// `form` is the share of `bits_of_form` that the results earn.
double score_of_guess(double bits, double form, int oddity, std::size_t rivals);

/// The evidence that a challenge's cases need, so that even an unusual call can be shown by them.
double bits_needed(const Challenge& challenge);

}  // namespace caddie::infer
