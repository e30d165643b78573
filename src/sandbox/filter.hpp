#pragma once

#include <string>

namespace caddie::sandbox {

/// The seccomp program, as the kernel takes it. The agent loads it once and every program inherits it.
const std::string& system_call_filter();

}  // namespace caddie::sandbox
