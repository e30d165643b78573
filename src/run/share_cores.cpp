#include "run/share_cores.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"

namespace caddie::run {

void share_cores(std::size_t count, Settings settings,
                 const std::function<void(std::size_t, const Settings&)>& judge,
                 const std::function<void(std::size_t)>& done) {
  const auto unfinished = std::make_shared<std::atomic<std::size_t>>(count);
  settings.unfinished = unfinished;
  std::mutex reporting;
  each_in_parallel(count, std::min<std::size_t>(settings.jobs, count), [&](std::size_t index) {
    judge(index, settings);
    --*unfinished;
    const std::lock_guard lock(reporting);
    done(index);
  });
}

}  // namespace caddie::run
