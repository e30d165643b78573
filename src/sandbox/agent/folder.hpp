#pragma once

#include <filesystem>
#include <vector>

#include "sandbox/jail.hpp"

namespace caddie::sandbox {

void put_files(const std::filesystem::path& folder, const std::vector<File>& files);

/// The regular files under a folder that a program filled, in name order. Follows no link and leaves out
/// what cannot be read. Gives false, and no files, if they hold more than `max_bytes`.
bool gather_files(const std::filesystem::path& folder, std::size_t max_bytes, std::vector<File>& files);

/// Removes a folder and what is in it, whatever their permissions.
void remove_folder(const std::filesystem::path& folder) noexcept;

}  // namespace caddie::sandbox
