#pragma once

#include <string>
#include <vector>

#include "sandbox/jail.hpp"

namespace caddie::sandbox {

/// The bubblewrap options that lay out the files a jail can see.
std::vector<std::string> view_options(const JailSpec& spec);

}  // namespace caddie::sandbox
