#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <atomic>
#include <chrono>

#include "sandbox/descriptor.hpp"

namespace caddie::sandbox {

/// What a case's dead processes used. The agent and the init both add to it.
class Remains {
 public:
  void add(const rusage& usage);

  std::chrono::microseconds cpu() const { return std::chrono::microseconds(cpu_); }
  std::size_t largest_bytes() const { return largest_bytes_; }

 private:
  std::atomic<long> cpu_ = 0;
  std::atomic<std::size_t> largest_bytes_ = 0;
};

/// Process 1 of a case's new PID namespace, which reaps its orphans. One exists at a time.
///
/// It shares the agent's memory, which makes it cheap, and so also the agent's errno: while a program runs,
/// the agent decides nothing by errno.
class Init {
 public:
  explicit Init(Remains& remains);
  ~Init() { end(); }
  Init(const Init&) = delete;
  Init& operator=(const Init&) = delete;

  pid_t id() const { return id_; }
  int pidfd() const { return pidfd_.get(); }

  /// Kills everything in the namespace and waits until it is gone. The program must have been reaped.
  void end() noexcept;
  /// Kills everything in the namespace without waiting.
  void abandon() noexcept;

 private:
  static int serve(void* self);

  Remains& remains_;
  std::atomic<bool> ending_ = false;
  pid_t id_ = -1;
  Descriptor pidfd_;
};

}  // namespace caddie::sandbox
