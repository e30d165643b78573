#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace caddie::cli {

/// The command that the words name, which are taken out of them. Throws InputError.
const Command& take_command(std::vector<std::string>& words);

/// Throws InputError, unless the words ask for --help.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace caddie::cli
