#pragma once

#include "exchange/transfer.hpp"

namespace caddie::exchange {

/// Makes a challenge's folder of each task file, under `out` and named after it. If one fails, none is kept.
Transfer import_tasks(const std::vector<std::filesystem::path>& files, const std::filesystem::path& out);

}  // namespace caddie::exchange
