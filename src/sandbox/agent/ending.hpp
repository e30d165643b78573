#pragma once

#include <optional>

#include "sandbox/agent/capture.hpp"
#include "sandbox/agent/cell.hpp"
#include "sandbox/agent/meter.hpp"

namespace caddie::sandbox {

/// Clears the cell and says how it ended. A limit, whether `stopped_by` or one that the final figures
/// pass, counts for more than the program's own status.
Outcome conclude(Cell& cell, Meter& meter, Streams& streams, const Limits& limits,
                 std::optional<Ending> stopped_by);

}  // namespace caddie::sandbox
