#pragma once

#include <string_view>
#include <vector>

#include "model/builtin.hpp"

namespace caddie::reference {

/// Every compiled-in reference, in order of id.
const std::vector<Builtin>& builtins();

/// Null if there is none with that id.
const Builtin* find_builtin(std::string_view id);

}  // namespace caddie::reference
