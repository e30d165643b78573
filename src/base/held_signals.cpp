// A signal mask would not do: it holds for one thread, and the signal would end the process through another.
#include "base/held_signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace caddie::inline base {
namespace {

constexpr std::array ending_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

std::mutex holders_mutex;
int holders = 0;
std::atomic<int> held_signal = 0;

void hold_signal(int number) {
  held_signal = number;
}

void replace_handlers(sighandler_t from, sighandler_t to) {
  for (const int number : ending_signals) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != from) continue;
    action.sa_handler = to;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

HeldSignals::HeldSignals() {
  const std::lock_guard lock(holders_mutex);
  if (holders++ == 0) replace_handlers(SIG_DFL, hold_signal);
}

HeldSignals::~HeldSignals() {
  const std::lock_guard lock(holders_mutex);
  if (--holders > 0) return;
  replace_handlers(hold_signal, SIG_DFL);
  if (const int number = held_signal.exchange(0)) kill(getpid(), number);
}

}  // namespace caddie::inline base
