#pragma once

#include <stdexcept>
#include <string>

namespace caddie::inline base {

struct Location {
  std::string file;
  int line = 0;  ///< From 1; 0 when the whole file is meant.

  /// "file:line: ", "file: " or nothing.
  std::string prefix() const {
    if (file.empty()) return {};
    return line > 0 ? file + ":" + std::to_string(line) + ": " : file + ": ";
  }
};

/// The command line or an input file is wrong: exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : InputError({}, message) {}
  InputError(const Location& where, const std::string& message)
      : std::runtime_error(where.prefix() + message), where_(where), message_(message) {}

  const Location& where() const { return where_; }
  const std::string& message() const { return message_; }

 private:
  Location where_;
  std::string message_;
};

/// The judge could not do its job, through no fault of a contestant: exit status 3.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace caddie::inline base
