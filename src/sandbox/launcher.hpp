#pragma once

#include <memory>
#include <string>
#include <vector>

namespace caddie::sandbox {

struct Launch {
  std::vector<std::string> argv;
  std::vector<std::string> environment;
  int channel = -1;       ///< Becomes stdin.
  int diagnostics = -1;   ///< Becomes stdout and stderr.
  std::vector<int> kept;  ///< Passed on at their own numbers. Nothing else is.
};

/// A child process in a session of its own, out of the terminal's reach. The one use of Boost.Process.
class Child {
 public:
  explicit Child(const Launch& launch);
  /// Waits for the process to exit.
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace caddie::sandbox
