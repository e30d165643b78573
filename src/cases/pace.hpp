#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace caddie::cases {

/// Some seconds of wall time, from when it was made. They may be infinite.
class Budget {
 public:
  explicit Budget(double seconds) : seconds_(seconds) {}

  double spent() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  double left() const { return std::max(0.0, seconds_ - spent()); }
  double total() const { return seconds_; }
  bool is_over() const { return left() == 0; }
  std::size_t percent_spent() const {
    return static_cast<std::size_t>(100 * std::min(1.0, spent() / seconds_));
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  double seconds_;
};

/// Sizes batches of cases by how fast the earlier ones went, so that none overruns a budget by much.
class Pace {
 public:
  std::size_t batch(const Budget& budget) const {
    const double fitting = cases_per_second_ * std::min(batch_seconds, budget.left());
    return std::clamp(static_cast<std::size_t>(fitting), least, ceiling_);
  }

  void record(std::size_t cases, double seconds) {
    spent_ += seconds;
    if (cases == 0) return;
    cases_per_second_ = static_cast<double>(cases) / std::max(seconds, 1e-6);
    ceiling_ = std::clamp(4 * cases, ceiling_, most);
  }

  double spent() const { return spent_; }

 private:
  static constexpr double batch_seconds = 0.5;
  static constexpr std::size_t least = 4;
  static constexpr std::size_t most = 8192;

  double cases_per_second_ = 0;
  double spent_ = 0;
  std::size_t ceiling_ = least;
};

}  // namespace caddie::cases
