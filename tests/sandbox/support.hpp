#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/jail.hpp"

namespace caddie::sandbox {

/// "exited 0", "signalled 6", "cpu_limit" and so on.
std::string ending_of(const Outcome& outcome);

/// Runs a task's first argument as a Bash script.
Command shell();
Task script(const std::string& text, const std::string& input = {});
Outcome run_script(Jail& jail, const std::string& text, const Limits& limits = {});

/// A program for an interpreter that has a warm script in languages/.
struct Interpreted {
  static Interpreted python(const std::string& source);
  static Interpreted ruby(const std::string& source);

  bool available() const;
  Command command(bool warm) const { return {cold_argv, warm}; }

  JailSpec spec;
  std::vector<std::string> cold_argv;
};

/// The processes below this one, and the entries of a folder.
std::size_t count_descendants();
std::size_t count_entries(const std::filesystem::path& folder);

}  // namespace caddie::sandbox
