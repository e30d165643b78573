#include "sandbox/agent/spawn.hpp"

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "sandbox/system.hpp"

namespace caddie::sandbox {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// The child shares this with the agent until it execs, so no program can forge a failure.
struct Attempt {
  const Containment& plan;
  Author author;
  std::vector<char*> argv;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

int become_program(void* shared) {
  Attempt& attempt = *static_cast<Attempt*>(shared);
  attempt.failed_step = contain(attempt.plan);
  if (attempt.failed_step == nullptr) {
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::execve(attempt.argv[0], attempt.argv.data(), attempt.environment.data());
    if (errno == E2BIG || attempt.author == Author::contestant) {
      const std::string_view complaint =
          errno == E2BIG ? "Argument list too long\n" : "Cannot execute the program\n";
      [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, complaint.data(), complaint.size());
      return 126;
    }
  }
  attempt.error = errno;
  return 127;
}

}  // namespace

pid_t spawn(const Containment& plan, const std::vector<std::string>& argv,
            const std::vector<std::string>& environment, Author author) {
  static const Descriptor agent(check(open_process(::getpid()), "open the agent's process"));
  alignas(16) static std::array<char, 32768> stack;
  Attempt attempt{plan, author, pointers_to(argv), pointers_to(environment)};

  if (plan.confined && !place_children(plan.init)) fail("enter the PID namespace");
  const pid_t child =
      check(::clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &attempt),
            "start a process");
  if (plan.confined && !place_children(agent.get())) attempt.error = errno;
  if (attempt.error == 0) return child;

  ::kill(child, SIGKILL);
  ::waitpid(child, nullptr, 0);
  errno = attempt.error;
  fail(attempt.failed_step != nullptr ? attempt.failed_step : "run " + argv[0]);
}

}  // namespace caddie::sandbox
