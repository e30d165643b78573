#pragma once

#include <filesystem>
#include <vector>

namespace caddie::exchange {

/// Writes a small working challenge and gives its files. Throws InputError unless the
/// folder is new or empty.
std::vector<std::filesystem::path> write_new_challenge(const std::filesystem::path& path);

}  // namespace caddie::exchange
