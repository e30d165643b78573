#pragma once

#include "cli/command.hpp"
#include "exchange/transfer.hpp"

namespace caddie::cli {

/// Says what was written, what was left out and why, in the format that was asked for.
Status report_transfer(const exchange::Transfer& transfer, const Arguments& arguments);

}  // namespace caddie::cli
