#pragma once

#include <cstddef>
#include <functional>

namespace caddie::inline base {

/// Calls `work` on that many threads until it gives false on each, then throws the first exception, if any.
void repeat_in_parallel(unsigned threads, const std::function<bool()>& work);

/// Likewise, once for each index below `count`.
void each_in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

}  // namespace caddie::inline base
