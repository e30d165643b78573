#include "sandbox/stack_watch/stack_watch.hpp"

#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>

namespace caddie::sandbox::stack_watch {
namespace {

/// A call may touch memory a little below the stack pointer.
constexpr std::uintptr_t margin = 1 << 16;

std::uintptr_t lowest_usable = 0;
std::array<char, 1 << 16> handler_stack;

/// One huge frame can take the pointer far past the limit, where the faulting address would prove nothing.
std::uintptr_t stack_pointer([[maybe_unused]] const siginfo_t& info,
                             [[maybe_unused]] const ucontext_t& context) {
#if defined(__x86_64__)
  return context.uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
  return context.uc_mcontext.sp;
#else
  const auto address = reinterpret_cast<std::uintptr_t>(info.si_addr);
  return address + 16 * margin > lowest_usable ? address : UINTPTR_MAX;
#endif
}

void on_fault(int number, siginfo_t* info, void* untyped_context) {
  const auto& context = *static_cast<const ucontext_t*>(untyped_context);
  const std::uintptr_t pointer = stack_pointer(*info, context);
  // Another thread has a stack elsewhere, and a smashed frame leaves a pointer that leads nowhere near.
  constexpr std::uintptr_t largest_frame = std::uintptr_t{1} << 40;
  if (gettid() == getpid() && lowest_usable - pointer < largest_frame) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, report.data(), report.size());
  }
  raise(number);
}

[[gnu::constructor]] void watch() {
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  // The program's name is the first thing on the stack.
  lowest_usable = getauxval(AT_EXECFN) - limit.rlim_cur + margin;
  const stack_t stack{.ss_sp = handler_stack.data(), .ss_size = handler_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace
}  // namespace caddie::sandbox::stack_watch
