#pragma once

#include <functional>

#include "run/runnable.hpp"

namespace caddie::judge {

/// Gives what a harness is built from. Without one, the answer can only be a program.
using HarnessTask = std::function<std::string()>;

/// Compiles the answer, as a program or in a harness. Where its language has both, the form that was built is
/// put in the answer's convention. Gives the compiler's complaint.
std::optional<std::string> compile_answer(run::Runnable& runnable, Answer& answer, const HarnessTask& task);

}  // namespace caddie::judge
