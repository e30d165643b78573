#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "exchange/transfer.hpp"

namespace caddie::exchange {

/// Makes a challenge of an Exercism canonical-data.json. Throws InputError, and then leaves nothing behind.
Transfer import_exercism(const std::filesystem::path& file, const std::filesystem::path& out,
                         const std::optional<std::string>& property);

}  // namespace caddie::exchange
