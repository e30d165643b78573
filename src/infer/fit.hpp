#pragma once

#include <span>
#include <vector>

#include "infer/problem.hpp"

namespace caddie::infer {

/// How well one way of reading an answer's result explains what it gave on the examples.
struct Fit {
  Reading reading;
  std::size_t passed = 0;
  std::size_t failed = 0;
  /// The examples that it could not be given, or could not have answered.
  std::vector<std::size_t> set_aside;
  int oddity = 0;            ///< Of the reading.
  double bits = 0;           ///< See `evidence_bits`.
  double form = 0;           ///< See `score_of_guess`.
  double closeness = 0;      ///< The mean share of each output that is right.
  bool has_content = false;  ///< Whether anything came through that channel.
  /// It passes only inputs that the guess does not cut up or join, and fails one that it does. As a list of
  /// digits, 7 is also 7 alone in a list, so to pass on it does not show that digits are meant.
  bool passes_only_whole_inputs = false;

  bool is_nearer_than(const Fit& other) const;
};

/// Tries every reading on what one guess gave. `seen` has an observation for each of the first examples.
struct Fitting {
  const Problem& problem;
  const View& view;
  const Convention& convention;
  std::span<const Case> examples;
  std::span<const Observation> seen;

  /// The usual readings first.
  std::vector<Fit> fits() const;

  /// The best of them, trying harder to learn the symbols past an example that fails.
  Fit nearest() const;
  /// The null answer that would pass under the reading, if the convention then does the task.
  std::optional<std::string> null_answer(const Reading& reading) const;
};

}  // namespace caddie::infer
