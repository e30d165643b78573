#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace caddie::inline convention {

/// All that one run of a program, or one call of a function, gave.
struct Observation {
  /// The limit that it hit, as a verdict. Nothing else it did counts then, unless it is meant to be endless.
  std::optional<Verdict> limit;
  bool crashed = false;          ///< It ended in an error, which matters only if its output is wrong.
  bool raised = false;           ///< The error was a function's exception.
  std::string note;              ///< On the limit or the crash.
  Cause cause = Cause::unknown;  ///< Of the crash.
  /// The older version that it was made to behave as, and in what, if it needed that.
  std::string run_as;
  /// Why the input did not reach it whole, so that it cannot be blamed for a wrong output.
  std::string obstacle;
  bool ran = true;       ///< False if the obstacle kept it from running at all.
  bool misfits = false;  ///< The arguments are not of the function's types, so it did not run.
  bool left_stdin_unread = false;

  std::string out;
  std::string error_tail;
  int exit_code = 0;
  std::optional<Value> returned;
  bool truthy = false;
  bool has_more = false;      ///< What it returned is lazy, and was not read to its end.
  Value::List arguments;      ///< After the call, if they were asked for.
  std::vector<bool> changed;  ///< For each of them.

  bool shared_process = false;  ///< It ran warm, or in a process that other calls use.
  bool is_stateless = false;    ///< The function is seen to be just as it was when it was loaded.
  std::chrono::microseconds cpu{0};
  std::chrono::microseconds idle{0};  ///< Asleep or blocked.
  std::size_t peak_memory_bytes = 0;
};

/// Observations that need not be made again, by the input that the answer is given.
using Known = std::map<std::string, Observation, std::less<>>;

/// One typing under which a function was compiled.
struct Signature {
  std::string types;
  std::vector<int> groups;  ///< How many arguments each call takes.
};

/// A function that a source defines.
struct Function {
  std::string name;
  int likely_arity = 0;  ///< 0 where the language cannot tell.
  int min_arity = 0;
  std::optional<int> max_arity;
  std::vector<std::string> uses;      ///< The other functions that it refers to.
  bool is_helper = false;             ///< For a driver that does not list `uses`.
  std::vector<Signature> signatures;  ///< The likeliest first; none if it takes any types.
};

/// What loading a source as a function showed.
struct Loaded {
  std::vector<Function> functions;  ///< Anonymous ones first, then the latest.
  bool only_defines = false;        ///< Run as a program, it would do nothing.
  bool is_malformed = false;        ///< It does not parse.
  Observation seen;
};

}  // namespace caddie::inline convention
