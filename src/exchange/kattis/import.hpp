#pragma once

#include <filesystem>

#include "exchange/transfer.hpp"
#include "language/language.hpp"

namespace caddie::exchange::kattis {

/// Makes a challenge of a problem package, legacy or 2025-09, or of a folder of .in files. Runs nothing.
/// Throws InputError, and then leaves nothing behind.
Transfer import_package(const std::filesystem::path& source, const std::filesystem::path& out,
                        const Languages& languages);

}  // namespace caddie::exchange::kattis
