// Workers claim runs of cases from the front, and hand back what they saw; the caller's thread puts that in
// order. A run is sized to take a few hundredths of a second, so that a fast answer pays little for each trip
// to its jail and a slow one is not run far past its first failure.
#include "run/sweep.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <utility>

#include "base/files.hpp"

namespace caddie::run {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto run_time = 30ms;
constexpr std::size_t most_cases_in_a_run = 2048;
constexpr std::size_t most_bytes_in_a_run = mebibyte / 4;
/// A function's first calls stay in the process that is already running.
constexpr std::size_t calls_in_one_process = 32;

class Sweep {
 public:
  Sweep(Workers& workers, const Invocation& invocation, std::span<const Case> cases, const Known& known)
      : workers_(workers), invocation_(invocation), cases_(cases), known_(known), busy_(workers.count()) {
    if (invocation.convention.form == Form::function && invocation.isolation != Isolation::cold)
      claimed_ = opening_ = std::min(cases.size(), calls_in_one_process);
  }

  ~Sweep() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    changed_.notify_all();
    // A run that is nearly done costs less to wait for than its jail does to start again.
    changed_.wait_for(lock, 3 * run_time, [&] { return std::count(busy_.begin(), busy_.end(), true) == 0; });
    const std::vector<bool> spoiled = busy_;
    lock.unlock();
    for (std::size_t i = 0; i < threads_.size(); ++i) {
      if (spoiled[i]) workers_.at(i).abort();
    }
    for (std::size_t i = 0; i < threads_.size(); ++i) {
      threads_[i].join();
      if (spoiled[i]) workers_.at(i).recover();
    }
  }

  void drain_into(const ObservationSink& sink) {
    for (std::size_t next = 0; next < cases_.size();) {
      for (std::size_t i = threads_.size(); i < std::min(workers_.active(), cases_.size() - next); ++i)
        threads_.emplace_back([this, i] { work(i); });
      for (const auto& seen : take(next)) {
        if (!sink(next++, seen)) return;
      }
    }
  }

 private:
  std::vector<Observation> take(std::size_t first) {
    std::unique_lock lock(mutex_);
    awaited_ = first;
    changed_.notify_all();
    changed_.wait(lock, [&] { return done_.contains(first) || fault_; });
    if (!done_.contains(first)) std::rethrow_exception(fault_);
    return std::move(done_.extract(first).mapped());
  }

  /// The end of the run that starts at `first`. A known case is a run by itself.
  std::size_t end_of_run(std::size_t first, std::size_t wanted) const {
    const std::size_t fair_share = (cases_.size() - first) / workers_.active();
    const std::size_t last = first + std::clamp<std::size_t>(fair_share, 1, wanted);
    std::size_t bytes = 0;
    for (std::size_t end = first; end < last; ++end) {
      if (known_.contains(cases_[end].input)) return std::max(end, first + 1);
      bytes += cases_[end].input.size();
      if (bytes > most_bytes_in_a_run) return end + 1;
    }
    return last;
  }

  /// Bounds the memory while an early case is slow.
  bool may_deliver(std::size_t first) const {
    return stopping_ || first == awaited_ || done_.size() < 16 * workers_.count();
  }

  /// Sees to the cases from `first` up to `end`, keeping `wanted` at the number that fills a run.
  void work_through(std::size_t index, std::size_t first, std::size_t end, std::size_t& wanted,
                    std::unique_lock<std::mutex>& lock) {
    while (first < end && !stopping_) {
      const auto cases = cases_.subspan(first, std::min(end, end_of_run(first, wanted)) - first);
      busy_[index] = true;
      lock.unlock();
      const auto started = Clock::now();
      const auto known = known_.find(cases[0].input);
      auto seen =
          known != known_.end() ? std::vector{known->second} : workers_.at(index).observe(invocation_, cases);
      const std::size_t count = seen.size();
      const std::size_t at_this_pace =
          count * run_time / std::max<Clock::duration>(Clock::now() - started, 1us);
      if (known == known_.end())
        wanted = std::clamp<std::size_t>(at_this_pace, 1, std::min(4 * wanted, most_cases_in_a_run));
      lock.lock();
      busy_[index] = false;
      changed_.wait(lock, [&] { return may_deliver(first); });
      done_.emplace(first, std::move(seen));
      changed_.notify_all();
      first += count;
    }
  }

  void work(std::size_t index) try {
    std::unique_lock lock(mutex_);
    std::size_t wanted = 1;
    if (index == 0) work_through(index, 0, opening_, wanted, lock);
    // A quick function is done before a second interpreter could start.
    if (index > 0 && opening_ > 0 && !workers_.at(index).driver.has_started())
      changed_.wait_for(lock, run_time, [&] { return stopping_; });
    while (!stopping_ && claimed_ < cases_.size()) {
      const std::size_t first = std::exchange(claimed_, end_of_run(claimed_, wanted));
      work_through(index, first, claimed_, wanted, lock);
    }
  } catch (...) {
    // The worker stays busy, so that it is given a new jail.
    const std::lock_guard lock(mutex_);
    if (!fault_) fault_ = std::current_exception();
    changed_.notify_all();
  }

  Workers& workers_;
  const Invocation& invocation_;
  std::span<const Case> cases_;
  const Known& known_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t opening_ = 0;  ///< The cases that are kept for the first worker.
  std::size_t claimed_ = 0;
  std::size_t awaited_ = 0;
  std::map<std::size_t, std::vector<Observation>> done_;  ///< By the index of a run's first case.
  std::vector<bool> busy_;
  bool stopping_ = false;
  std::exception_ptr fault_;
  std::vector<std::thread> threads_;
};

}  // namespace

void sweep(Workers& workers, const Invocation& invocation, std::span<const Case> cases, const Known& known,
           const ObservationSink& sink) {
  Sweep(workers, invocation, cases, known).drain_into(sink);
}

}  // namespace caddie::run
