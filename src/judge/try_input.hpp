#pragma once

#include "convention/reader.hpp"
#include "model/tryout.hpp"
#include "run/workers.hpp"

namespace caddie::judge {

/// Runs the answer once, in a new process. The case need have no output.
Tryout try_input(run::Workers& workers, const View& view, const Convention& convention,
                 const Checker& checker, const Case& asked);

}  // namespace caddie::judge
