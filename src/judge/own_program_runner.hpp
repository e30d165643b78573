#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "convention/reader.hpp"
#include "infer/prober.hpp"
#include "judge/compilation.hpp"
#include "run/workers.hpp"

namespace caddie::judge {

/// One of a challenge's own programs, run as an answer to the challenge that `signature` describes. Its
/// output is never renamed, except by its sidecar. Every fault of it is a JudgeError that names it.
/// Thread-safe.
class OwnProgramRunner {
 public:
  /// What it is run on to find its convention. With no outputs, any valid one is taken.
  using Examples = std::function<std::vector<Case>()>;
  using Sink = std::function<void(const Observation& seen, const Reader& reader)>;

  struct Role {
    std::string name;
    bool answers_by_exit_code = false;  ///< As a program; an exit status is then no crash.
    /// States in the program's sidecar what is not to be inferred, given the first input.
    void (*settle_call)(Answer& program, infer::Prober& prober, const std::string& input) = nullptr;
    bool is_hasty = false;  ///< It gets a short time limit.
  };

  OwnProgramRunner(Role role, const OwnProgram& own_program, Challenge signature, Examples examples,
                   const Languages& languages, run::Settings settings);

  /// Hands the sink each input's observation, in order. An InputError from the sink is the program's fault.
  /// With `on_failure`, an input that it fails on goes there in its turn, and the run ends early if
  /// it keeps running into a limit.
  void run(std::span<const std::string> inputs, const Sink& sink,
           const std::function<void()>& on_failure = {});

  /// For a program that has a protocol of its own. Any exit status is let through.
  Observation run(const sandbox::Task& task);

 private:
  run::Workers& workers(const HarnessTask& task = {});
  void settle(std::span<const Case> cases);
  [[noreturn]] void fail(const std::string& what) const;
  [[noreturn]] void fail_on(const std::string& input, const std::string& what, const Observation& seen) const;

  Role role_;
  OwnProgram own_program_;
  Challenge signature_;
  Examples examples_;
  const Languages& languages_;
  run::Settings settings_;
  Checker accepts_anything_;
  std::mutex mutex_;
  Answer answer_;
  std::unique_ptr<run::Workers> workers_;
  std::optional<Convention> convention_;
  bool ends_in_error_ = false;  ///< Even on an example, as a golfed answer may once it has printed.
};

}  // namespace caddie::judge
