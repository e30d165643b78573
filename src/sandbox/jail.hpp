#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

/// Runs commands under limits. Every fault of the sandbox itself is thrown as a JudgeError.
namespace caddie::sandbox {

struct File {
  std::string name;  ///< Relative, and may name subfolders.
  std::string content;
  bool executable = false;
};

/// Each limit covers the whole process tree, for one task or one call.
struct Limits {
  std::chrono::milliseconds cpu{5000};
  std::chrono::milliseconds wall{15000};  ///< Time spent waiting for a core does not count.
  std::size_t memory_bytes = std::size_t{1024} << 20;
  std::size_t output_bytes = std::size_t{1} << 20;  ///< For stdout, and for a reply.
  std::size_t scratch_bytes = std::size_t{64} << 20;
  int processes = 256;
  /// Once the tasks or calls that were asked for together have taken more CPU and idle time than this, the
  /// rest are left out. A service is then ended, as if by its CPU limit.
  std::chrono::milliseconds batch = std::chrono::hours(24);
};

struct JailSpec {
  bool confined = true;  ///< False keeps the time and output limits and drops the isolation.
  std::vector<std::filesystem::path> readable;  ///< Shown read-only at their own paths, besides /usr.
  std::vector<std::filesystem::path> hidden;    ///< Masked, even if they lie under a readable path.
  std::vector<std::string> environment;         ///< NAME=value, over defaults for PATH, HOME and LANG.
  std::vector<File> files;                      ///< Shown read-only in the box folder.
  /// If set, an interpreter that is started once and forked for each task whose command is `warm`.
  std::vector<std::string> warm_argv;
  std::stop_token stop;  ///< Does what `Jail::abort` does.
};

/// Stands for the box folder in a command's words, in `warm_argv` and in the environment.
inline constexpr std::string_view box_placeholder = "{box}";

struct Command {
  std::vector<std::string> argv;  ///< The first word is a path. Runs in the empty scratch folder.
  bool warm = false;              ///< Fork the warm interpreter in place of executing `argv`.
  bool collect_files = false;     ///< Bring back the regular files left in the scratch folder's `out`.
};

struct Task {
  std::string input;
  std::vector<std::string> arguments;  ///< Follow the command's words.
  std::vector<File> files;             ///< Put in the scratch folder first.
};

enum class Ending {
  exited,
  signalled,
  replied,
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  held_up,  ///< It waited too long for a core. A Jail throws that, since it says nothing of the program.
};

struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit status or the signal.
  std::string out;
  std::string error_tail;  ///< Stderr, less its middle if it is longer than a few KiB.
  std::string reply;       ///< A service's line, without its newline.
  std::vector<File> files;
  std::chrono::microseconds cpu{0};
  std::chrono::microseconds idle{0};  ///< Asleep or blocked, and not waiting for a core.
  std::size_t peak_memory_bytes = 0;
  bool left_input_unread = false;  ///< It had some, and took none of it.

  /// What it has used of a batch's time.
  std::chrono::microseconds time() const { return cpu + idle; }
};

/// How a service's requests are fed to it.
enum class Pace {
  lockstep,   ///< One at a time, so that each outcome holds the stdout of its own call.
  pipelined,  ///< Ahead of the replies; stdout is capped and dropped.
};

/// One jail and its agent. One thread uses it at a time, though not always the same one.
class Jail {
 public:
  explicit Jail(const JailSpec& spec);
  ~Jail();
  Jail(const Jail&) = delete;
  Jail& operator=(const Jail&) = delete;

  /// Runs the tasks in order, each as if it were the first. Gives at least one outcome, and stops early after
  /// a task that hits a limit or once the outcomes hold many MiB. Ends any service.
  std::vector<Outcome> run(const Command& command, std::span<const Task> tasks, const Limits& limits);

  /// Starts a long-lived process, contained like a task, that reads request lines from descriptor 3 and
  /// writes one reply line for each to descriptor 4. Its stdin is empty. Ends any earlier service.
  void start_service(const Command& command, const Limits& limits);

  /// Gives at least one outcome, stopping early as `run` does. If the last is not `replied`, the service
  /// is gone and that outcome says why.
  std::vector<Outcome> call(std::span<const std::string> requests, const Limits& limits, Pace pace);

  /// Kills the jail. Safe from any thread: the call under way, and every later one, throws.
  void abort() noexcept;

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace caddie::sandbox
