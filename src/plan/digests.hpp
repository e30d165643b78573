#pragma once

#include <string>

#include "answer/answer.hpp"
#include "plan/case_selection.hpp"

namespace caddie::plan {

/// Of a challenge's rules, own programs, limits and stored cases. Results merge only if it agrees, so it must
/// be the same on every machine and in every version.
std::string corpus_digest(const Challenge& challenge, const SelectedCases& cases, const Languages& languages,
                          const run::Settings& settings);

/// Of all else in a challenge that a result holds or depends on: its id, its oracle, the toolchains of its
/// programs, its fresh cases and the examples that conventions are inferred from.
std::string circumstances_digest(judge::ChallengeTools& tools, const SelectedCases& cases,
                                 const Languages& languages);

/// Of all in an answer that a result holds or depends on, with the toolchains that may run it.
std::string answer_digest(const Answer& answer, const Languages& languages);

/// Of Caddie itself.
std::string own_digest();

}  // namespace caddie::plan
