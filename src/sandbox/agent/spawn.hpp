#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "sandbox/agent/containment.hpp"

namespace caddie::sandbox {

/// Who made the file that a command executes.
enum class Author { judge, contestant };

/// Starts a contained child, and throws if the command cannot be executed. When the cause is the length of
/// the arguments or a contestant's file, the child says so and exits with 126 instead, as under a shell.
pid_t spawn(const Containment& plan, const std::vector<std::string>& argv,
            const std::vector<std::string>& environment, Author author);

}  // namespace caddie::sandbox
