#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/case.hpp"
#include "model/cause.hpp"
#include "model/challenge.hpp"

namespace caddie::inline model {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  rule_violation,
  unavailable,
  judge_error,
};

/// One case that an answer did not pass. Everything but the names is untrusted bytes.
struct Failure {
  std::size_t index = 0;  ///< Among the cases that were judged.
  Verdict verdict = Verdict::wrong_answer;
  std::string case_name;
  std::string input;
  std::string expected;
  std::string actual;  ///< In the canonical symbols where it can be read as them; normalized, and bounded.
  std::string error_tail;
  std::string note;    ///< What the texts do not show, such as the limit that was passed.
  std::string replay;  ///< A shell command that judges this case alone.

  std::string gave;     ///< The answer's own words, where `actual` is what they mean.
  std::string printed;  ///< What it wrote to stdout, where its result comes another way.
  /// Each input's name and text, where the challenge declares several.
  std::vector<std::pair<std::string, std::string>> named_inputs;
  bool needs_other_calls = false;  ///< A function is right on this case alone, so `--case` would not show it.
  Comparison::Mode compared =
      Comparison::Mode::text;               ///< Tells a report whether a character's difference counts.
  std::vector<std::string> other_expected;  ///< As right as `expected`.
  Cause cause = Cause::unknown;

  /// The case that it failed on.
  Case as_case() const {
    return {.name = case_name, .input = input, .output = expected, .other_outputs = other_expected};
  }
};

struct Size {
  std::size_t bytes = 0;  ///< Rounded up.
  std::size_t chars = 0;
  std::string encoding = "utf-8";  ///< The one that `bytes` was counted in.
  std::vector<std::string> notes;  ///< What was dropped, or could be.
  double spare = 0;                ///< The part of the last byte that a packed encoding leaves unused.

  double exact_bytes() const { return static_cast<double>(bytes) - spare; }
  double in(Scoring unit) const {
    return unit == Scoring::chars ? static_cast<double>(chars) : exact_bytes();
  }
};

/// How far an answer climbed the scale tier.
struct Reach {
  std::string largest;  ///< The size of the last rung passed, as "100x100"; empty for none.
  std::string stopped;  ///< Why it went no further; empty at the top.
};

struct Result {
  std::string challenge;
  std::string submission;  ///< The path as it was given.
  std::string author;
  std::string language;       ///< Its id.
  std::string language_name;  ///< As a post's header gives it.
  std::string source;         ///< The code that was counted.
  std::vector<std::string> flags;
  Size size;
  std::size_t wrapper_bytes = 0;  ///< Of the uncounted header and footer.
  std::string header;
  std::string footer;
  Size wrapped;  ///< Of all that runs: the header, the code, the footer and the newlines between them.
  std::string convention;  ///< One line on how it was called.
  /// A sidecar says how to call it, or it behaves as if it were called the right way. If not, a rejection
  /// says nothing of its logic.
  bool called = false;
  bool call_is_assumed = false;  ///< It is `called`, but passes too few cases to show that this way is meant.
  bool knows_called = true;      ///< False for a rejection that was read from a file without `called`.
  std::vector<std::string> inferred;   ///< What it needed and did not state, as "the flag -R" or "Python 2".
  std::vector<std::string> liberties;  ///< Those of a pasted question that it needs to pass, as sentences.
  std::string printed;  ///< A sample of stdout, from an accepted function that returns its result.

  Verdict verdict = Verdict::judge_error;
  Verdict expect = Verdict::accepted;
  std::string message;           ///< For a verdict that no case explains, such as a compiler's output.
  Cause cause = Cause::unknown;  ///< Of a case that was set aside, where that makes it `unavailable`.
  std::size_t passed = 0;
  std::size_t unchecked = 0;  ///< Terms of a sequence that are out of its reach.
  std::size_t total = 0;
  std::vector<Failure> failures;  ///< In corpus order; more than one only when asked to go on.
  std::optional<Reach> reach;
  std::size_t every_input = 0;  ///< How many valid inputs there are, if it is right on them all.

  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::size_t peak_memory_bytes = 0;

  /// An interpreter refused the source, and `message` is what it said.
  bool does_not_parse() const {
    return verdict == Verdict::runtime_error && knows_called && !called && convention.empty() &&
           !message.empty();
  }
  /// It parses, and its failures are only those of the nearest guess at how to call it.
  bool fits_no_call() const { return knows_called && !called && !failures.empty() && !does_not_parse(); }
};

/// What a report must know of a challenge that was judged.
struct JudgedChallenge {
  std::string id;
  std::string title;
  std::string digest;  ///< Of its rules, limits and stored cases as they were judged.
  Scoring scoring = Scoring::bytes;
  Drawing drawing = Drawing::squares;
  std::optional<std::size_t> fresh;   ///< How many of its cases were fresh; older files do not say.
  std::vector<std::string> warnings;  ///< Why its verdicts may mean less than they seem to.
  Edges edges;
};

struct Shard {
  int index = 1;
  int count = 1;
};

/// The whole output of one `judge`.
struct Run {
  std::uint64_t seed = 0;
  std::size_t fresh = 0;  ///< The most that any challenge had.
  bool sandbox = true;
  std::optional<Shard> shard;
  std::vector<JudgedChallenge> challenges;
  std::vector<Result> results;
  std::size_t fresh_asked = 0;  ///< A challenge may have had fewer, or none.
};

}  // namespace caddie::inline model
