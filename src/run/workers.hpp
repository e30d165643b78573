#pragma once

#include <algorithm>
#include <deque>

#include "run/worker.hpp"

namespace caddie::run {

/// One answer, and a worker for each core that may run it.
class Workers {
 public:
  Workers(const Challenge& challenge, const Answer& answer, const Settings& settings)
      : runnable_(challenge, answer, settings), unfinished_(settings.unfinished) {
    for (unsigned i = 0; i <= std::max(settings.jobs, 1U); ++i)
      workers_.emplace_back(runnable_, settings.budget);
  }

  Runnable& runnable() { return runnable_; }
  std::size_t count() const { return workers_.size() - 1; }
  /// How many may run now. That grows as the answers that share the cores are finished.
  std::size_t active() const {
    const std::size_t sharers = unfinished_ ? std::max<std::size_t>(*unfinished_, 1) : 1;
    return (count() + sharers - 1) / sharers;
  }
  Worker& at(std::size_t index) { return workers_.at(index); }
  /// For running a case again while the others carry on.
  Worker& spare() { return workers_.back(); }

  /// One case, in a new process, on the spare worker.
  Observation observe_cold(const Challenge& challenge, const Convention& convention, const Case& posed) {
    return std::move(spare().observe({challenge, convention, Isolation::cold}, {&posed, 1}).at(0));
  }

 private:
  Runnable runnable_;
  std::shared_ptr<const std::atomic<std::size_t>> unfinished_;
  std::deque<Worker> workers_;
};

}  // namespace caddie::run
