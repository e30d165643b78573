#pragma once

#include <filesystem>
#include <vector>

#include "exchange/kattis/format.hpp"
#include "exchange/transfer.hpp"
#include "language/language.hpp"
#include "model/challenge.hpp"
#include "run/settings.hpp"

namespace caddie::exchange::kattis {

/// Writes a problem package. Each submission is judged, and carried only if the package
/// will give it its verdict. Throws InputError if the package could not judge outputs the same, and then
/// leaves nothing behind.
Transfer export_package(const Challenge& challenge, const std::vector<std::filesystem::path>& submissions,
                        const std::filesystem::path& out, Version version, const Languages& languages,
                        const run::Settings& settings);

}  // namespace caddie::exchange::kattis
