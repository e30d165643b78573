#pragma once

#include <memory>
#include <mutex>

#include "sandbox/jail.hpp"

namespace caddie::run {

/// A jail that starts when it is first needed.
class LazyJail {
 public:
  /// `spec` is called only if the jail has to start.
  template <typename MakeSpec>
  sandbox::Jail& get(MakeSpec spec) {
    if (jail_) return *jail_;
    auto started = std::make_unique<sandbox::Jail>(spec());
    const std::lock_guard lock(mutex_);
    jail_ = std::move(started);
    if (is_aborted_) jail_->abort();
    return *jail_;
  }

  bool has_started() const { return jail_ != nullptr; }

  /// From any thread: makes the work under way, and all that follows, throw until `reset`.
  void abort() {
    const std::lock_guard lock(mutex_);
    is_aborted_ = true;
    if (jail_) jail_->abort();
  }

  void reset() {
    const std::lock_guard lock(mutex_);
    jail_.reset();
    is_aborted_ = false;
  }

 private:
  std::mutex mutex_;
  std::unique_ptr<sandbox::Jail> jail_;
  bool is_aborted_ = false;
};

}  // namespace caddie::run
