#pragma once

#include "sandbox/agent/site.hpp"
#include "sandbox/agent/warm_interpreter.hpp"

namespace caddie::sandbox {

/// Runs one task to its end, in a cell of its own. `interpreter` is the jail's, or null.
Outcome run_task(const Site& site, WarmInterpreter* interpreter, const Command& command, Task task,
                 const Limits& limits);

}  // namespace caddie::sandbox
