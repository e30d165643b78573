#pragma once

#include <filesystem>
#include <string_view>

/// Where Caddie's own files are, whether it runs from a build folder or is installed.
namespace caddie::inline base {

std::string_view version();

/// Holds `cases` and `languages`.
std::filesystem::path data_folder();
/// Holds the agent.
std::filesystem::path helper_folder();
/// The user's folders for Caddie, by the XDG rules; empty without a home. They may not exist.
std::filesystem::path cache_folder();
std::filesystem::path config_folder();
/// Where the user keeps a copy of each interpreter that has no package.
std::filesystem::path interpreters_folder();

}  // namespace caddie::inline base
