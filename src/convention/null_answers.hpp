#pragma once

#include <optional>
#include <span>
#include <string>

#include "convention/reader.hpp"

/// A null answer does nothing: it gives back an input, one constant, or nothing at all. If one passes under a
/// liberty or a convention, and not without it, then that is doing the task. No process is needed to tell.

namespace caddie::inline convention {

namespace rule {
inline constexpr std::string_view no_work = "No encoding or separator may do the task.";
}

/// The null answer, as "an answer that gives back its input", that passes the cases under the challenge's
/// comparison and not under `text`. A comparison of outcomes, or by a checker, has none.
std::optional<std::string> null_answer_let_through(const Challenge& challenge, std::span<const Case> cases);

/// Likewise under the convention, and not as the task itself. Its form, arguments and channel must be set.
/// `seen` is what a real answer gave on the first cases: a null answer is tried in that shape, and under the
/// plain convention only if the real one is such an answer.
std::optional<std::string> null_answer_let_through(const View& view, const Dialect& dialect,
                                                   const Convention& convention, const Checker& checker,
                                                   std::span<const Case> cases,
                                                   std::span<const Observation> seen);

}  // namespace caddie::inline convention
