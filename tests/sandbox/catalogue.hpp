#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "sandbox/descriptor.hpp"
#include "support.hpp"
#include "support/scratch.hpp"

/// The programs in misbehaving/. Each prints "through" if it gets what it is after, and its header names the
/// guard that stops it and the ending that it then has.
namespace caddie::sandbox {

struct Misbehaver {
  std::string name;
  std::string source;
  std::string guard;  ///< "isolation", or a limit.
  std::string ending;

  /// Tight on memory, scratch and processes and, only if it is the guard, on time.
  Limits limits(bool guarded) const;
  /// A limit may be found only once the program has finished, so its output is then of no account.
  bool was_stopped(const Outcome& outcome) const;
};

std::ostream& operator<<(std::ostream& stream, const Misbehaver& program);

std::vector<Misbehaver> catalogue();

/// All that the programs aim at: files, a loopback listener and a terminal of the test's own.
class Bait {
 public:
  Bait();

  Interpreted prepare(const Misbehaver& program, bool guarded) const;
  /// The arguments are the folder, the port, the terminal and the test's process.
  const Task& task() const { return task_; }

 private:
  testing::Scratch folder_;
  Descriptor listener_;
  Descriptor terminal_;
  Task task_;
};

}  // namespace caddie::sandbox
