#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "sandbox/agent/containment.hpp"

namespace caddie::sandbox {

/// Starts a contained child. Throws if the command cannot be executed, except that arguments too long for
/// the kernel make a child that says so and exits with 126, as under a shell.
pid_t spawn(const Containment& plan, const std::vector<std::string>& argv,
            const std::vector<std::string>& environment);

}  // namespace caddie::sandbox
