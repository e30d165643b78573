#pragma once

#include <utility>
#include <vector>

#include "convention/observation.hpp"
#include "language/language.hpp"

namespace caddie::run {

/// Reads what a language wrote to stderr, and the errors that its driver gave.
class ErrorReader {
 public:
  /// Throws InputError if one of the language's patterns is wrong.
  explicit ErrorReader(const Language& language);

  /// Sets the cause, and the older version if a shim was needed. Also the memory limit, since a runtime with
  /// a heap limit of its own, or one whose allocation is refused outright, dies before it is seen to pass it.
  void read(Observation& seen) const;

 private:
  Cause cause_of(const Observation& seen) const;

  const Language& language_;
  std::vector<std::pair<Cause, Regex>> reports_;
};

}  // namespace caddie::run
