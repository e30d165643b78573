#include "base/parallel.hpp"

#include <atomic>
#include <thread>
#include <vector>

namespace caddie::inline base {

void repeat_in_parallel(unsigned threads, const std::function<bool()>& work) {
  std::atomic<bool> failed = false;
  std::exception_ptr first_error;
  const auto repeat = [&] {
    try {
      while (!failed && work()) {
      }
    } catch (...) {
      if (!failed.exchange(true)) first_error = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  for (unsigned started = 1; started < threads; ++started) others.emplace_back(repeat);
  repeat();
  for (std::thread& other : others) other.join();
  if (first_error) std::rethrow_exception(first_error);
}

void each_in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  repeat_in_parallel(threads, [&] {
    const std::size_t index = next++;
    if (index < count) work(index);
    return index < count;
  });
}

}  // namespace caddie::inline base
