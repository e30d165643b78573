#pragma once

#include <string>

#include "cli/command.hpp"

/// What is written from the table of commands.
namespace caddie::cli {

std::string usage(const Command& command);
std::string command_help(const Command& command);
/// Lists the commands whose names start with `prefix`.
std::string overview(std::string_view prefix = {});
std::string manual_page();
std::string bash_completion();

}  // namespace caddie::cli
