#include "sandbox/agent/init.hpp"

#include <sched.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdint>

#include "sandbox/system.hpp"

namespace caddie::sandbox {

void Remains::add(const rusage& usage) {
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) cpu_ += time.tv_sec * 1'000'000 + time.tv_usec;
  const std::size_t bytes = usage.ru_maxrss * 1024;
  std::size_t known = largest_bytes_;
  while (known < bytes && !largest_bytes_.compare_exchange_weak(known, bytes)) {
  }
}

Init::Init(Remains& remains) : remains_(remains) {
  alignas(16) static std::array<char, 32768> stack;
  int pidfd = -1;
  id_ = check(::clone(serve, stack.data() + stack.size(),
                      CLONE_NEWPID | CLONE_VM | CLONE_FILES | CLONE_PIDFD | SIGCHLD, this, &pidfd),
              "make a PID namespace");
  pidfd_ = Descriptor(pidfd);
}

void Init::end() noexcept {
  if (ending_.exchange(true)) return;
  ::kill(id_, SIGCHLD);
  ::waitpid(id_, nullptr, 0);
}

void Init::abandon() noexcept {
  if (!ending_.exchange(true)) ::kill(id_, SIGKILL);
}

// Raw system calls, because libc's wrappers keep cancellation state in memory that the agent uses too.
int Init::serve(void* self) {
  Init& init = *static_cast<Init*>(self);
  const auto reap = [&](int options) {
    rusage usage{};
    while (::syscall(SYS_wait4, -1, nullptr, options | __WALL, &usage) > 0) init.remains_.add(usage);
  };
  const std::uint64_t child_signal = std::uint64_t{1} << (SIGCHLD - 1);
  while (!init.ending_) {
    ::syscall(SYS_rt_sigtimedwait, &child_signal, nullptr, nullptr, sizeof child_signal);
    if (!init.ending_) reap(WNOHANG);
  }
  // Exiting would kill them as well, but would lose the time that they used. A kill of -1 walks every
  // process of the machine, so it is spared when there is no orphan.
  rusage usage{};
  const long reaped = ::syscall(SYS_wait4, -1, nullptr, WNOHANG | __WALL, &usage);
  if (reaped < 0) return 0;
  if (reaped > 0) init.remains_.add(usage);
  ::kill(-1, SIGKILL);
  reap(0);
  return 0;
}

}  // namespace caddie::sandbox
