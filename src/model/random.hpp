#pragma once

#include <cstdint>
#include <iterator>
#include <limits>
#include <utility>

namespace caddie::inline model {

/// SplitMix64 with its own distributions, since the standard library's differ between platforms.
/// Stored recipes depend on every bit of it. Draw once a statement: C++ does not order a call's arguments.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// Uniform, with both ends included.
  template <typename Integer>
  Integer between(Integer low, Integer high) {
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    if (span == 0) return static_cast<Integer>(next());
    const std::uint64_t biased = (0 - span) % span;
    std::uint64_t bits = next();
    while (bits < biased) bits = next();
    return static_cast<Integer>(static_cast<std::uint64_t>(low) + bits % span);
  }

  bool chance(int times, int in) { return between(1, in) <= times; }

  template <typename Items>
  auto pick(const Items& items) {
    return items[between<std::size_t>(0, std::size(items) - 1)];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[between<std::size_t>(0, left - 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace caddie::inline model
