#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

/// Reads a case's live processes from /proc.
namespace caddie::sandbox {

struct Member {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t thread = 0;                         ///< One that is alive, which the first need not be; or 0.
  bool busy = false;                        ///< Running, or waiting for a core or the disk.
  std::chrono::microseconds own_cpu{0};     ///< Of all its threads.
  std::chrono::microseconds reaped_cpu{0};  ///< Of the children that it has waited for.

  /// The live thread's entry under /proc.
  std::string path(std::string_view name) const;
};

/// The agent's descendants, parents first, without the two given, which are the jail's own.
std::vector<Member> take_census(pid_t init, pid_t interpreter);

/// Zero if the process has been reaped.
std::chrono::microseconds cpu_time_of(pid_t process);

/// The names in a folder of /proc that are numbers.
std::vector<int> numbered_entries(const std::string& folder);

/// The number that follows a label, such as "VmRSS:"; 0 if there is none.
std::size_t number_after(std::string_view text, std::string_view label);

}  // namespace caddie::sandbox
