#pragma once

#include <sched.h>

namespace caddie::sandbox {

/// The cores that the jail may use. The first call must come before any pin.
inline const cpu_set_t& allowed_cores() {
  static const cpu_set_t cores = [] {
    cpu_set_t found{};
    ::sched_getaffinity(0, sizeof found, &found);
    return found;
  }();
  return cores;
}

/// Holds the agent and any warm interpreter on the core that the agent is on, for one batch of tasks. They
/// take turns with each fork, and the scheduler would spread the three over the cores, where each hand-over
/// waits for another worker's turn or a sleeping core. A fork gets all the cores back, and between batches
/// the scheduler may move them.
class CorePin {
 public:
  /// With no interpreter, that is 0.
  explicit CorePin(pid_t interpreter) : interpreter_(interpreter), allowed_(allowed_cores()) {
    cpu_set_t here{};
    CPU_SET(::sched_getcpu(), &here);
    hold_to(here);
  }
  ~CorePin() { hold_to(allowed_); }
  CorePin(const CorePin&) = delete;
  CorePin& operator=(const CorePin&) = delete;

 private:
  /// A refusal only costs speed.
  void hold_to(const cpu_set_t& cores) const {
    ::sched_setaffinity(0, sizeof cores, &cores);
    ::sched_setaffinity(interpreter_, sizeof cores, &cores);
  }

  pid_t interpreter_;
  cpu_set_t allowed_;
};

}  // namespace caddie::sandbox
