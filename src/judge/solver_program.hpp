#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/own_program_runner.hpp"

namespace caddie::judge {

/// A reference or an oracle that is a program. Like an answer, it may count from 1 or give the first n terms,
/// if its sidecar says so. Thread-safe.
class SolverProgram {
 public:
  struct Sources {
    OwnProgramRunner::Examples examples;
    std::function<Sequence()> sequence;
  };

  /// The challenge and the languages must outlive it.
  SolverProgram(std::string role, OwnProgram own_program, const Challenge& challenge, Sources sources,
                const Languages& languages, run::Settings settings);

  /// Canonical outputs. Throws JudgeError if it fails on an input.
  std::vector<std::string> solve(std::span<const std::string> inputs);
  /// Nothing for an input on which it fails or is slow.
  std::vector<std::optional<std::string>> solve_where_it_can(std::span<const std::string> inputs);

 private:
  void start();
  std::vector<std::string> posed(std::span<const std::string> inputs) const;
  std::string meaning(const std::string& input, const std::string& output) const;

  std::string role_;
  OwnProgram own_program_;
  const Challenge& challenge_;
  Sources sources_;
  const Languages& languages_;
  run::Settings settings_;
  std::mutex mutex_;
  std::optional<View> view_;
  std::unique_ptr<OwnProgramRunner> patient_, hasty_;
};

}  // namespace caddie::judge
