#pragma once

#include "judge/grader.hpp"

/// A function must be right on its first call, and right whatever was called before. Judging shows one of
/// those, and these look for the other, so that the verdict does not hang on `--cold`, `--case` or a sidecar.
namespace caddie::judge {

/// For a function that has passed the cases in `judged` isolation.
std::optional<Failure> fails_in_other_state(Grader& grader, std::span<const Case> cases,
                                            run::Isolation judged);

/// An example on which it is right with some calls before it and wrong with others. It is called in the
/// examples' order, backwards and twice running, which shows up an answer that replays outputs.
std::optional<Failure> depends_on_history(Grader& grader, std::span<const Case> examples);

}  // namespace caddie::judge
