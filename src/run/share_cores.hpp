#pragma once

#include <functional>

#include "run/settings.hpp"

namespace caddie::run {

/// Calls `judge` for each index below `count`, on a thread for each of the `jobs`. An answer that is run with
/// the settings that it is handed has one core, until the last few take over those that fall idle. `done`
/// follows each, on one thread at a time.
void share_cores(std::size_t count, Settings settings,
                 const std::function<void(std::size_t, const Settings&)>& judge,
                 const std::function<void(std::size_t)>& done);

}  // namespace caddie::run
