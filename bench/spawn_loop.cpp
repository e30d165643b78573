// The baseline: runs a command on each input with posix_spawn, with no sandbox, no limits and an empty
// environment, and prints the seconds that took. The inputs come on stdin, each ended by a NUL.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

namespace {

/// Inputs are small enough for a pipe to hold.
bool run(char** argv, const std::string& input) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0) return false;
  if (write(in[1], input.data(), input.size()) != std::ssize(input)) return false;
  close(in[1]);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  std::array<char*, 1> environment{};
  pid_t child = 0;
  const bool started = posix_spawn(&child, argv[0], &actions, nullptr, argv, environment.data()) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(in[0]);
  close(out[1]);
  bool printed = false;
  for (std::array<char, 4096> buffer{}; read(out[0], buffer.data(), buffer.size()) > 0;) printed = true;
  close(out[0]);
  return started && waitpid(child, nullptr, 0) == child && printed;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> inputs;
  for (std::string input; std::getline(std::cin, input, '\0');) inputs.push_back(input);
  const auto started = std::chrono::steady_clock::now();
  for (const auto& input : inputs) {
    if (argc > 1 && run(argv + 1, input)) continue;
    std::cerr << "spawn_loop: the command did not run, or printed nothing\n";
    return 1;
  }
  std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() << '\n';
}
