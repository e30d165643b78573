#pragma once

#include "infer/guesses.hpp"
#include "infer/prober.hpp"

namespace caddie::infer {

/// By its source, its sidecar and the rules alone.
bool may_be_function(const Challenge& challenge, const Answer& answer);

/// Finds whether an answer is a function or a program, by loading and running it, and lists the guesses for
/// each.
class Forms {
 public:
  Forms(const Problem& problem, Prober& prober) : problem_(problem), prober_(prober) {}

  /// For the likelier form; never none.
  std::vector<Guess> first();
  /// For the other form, if the answer could be that too. None after the first call.
  std::vector<Guess> second();

  /// Why the source cannot be read, if that is so. It may cost a run, so it is for when a first run has
  /// crashed.
  std::optional<std::string> syntax_error();
  /// Whether loading has already given reason to ask.
  bool suspects_syntax() const { return loaded_.is_malformed; }

  const Loaded& loaded() const { return loaded_; }
  const std::vector<std::string>& rival_entries() const { return rivals_; }
  /// Whether no function can take the inputs, so that the only guess is one that must fail.
  bool arity_misfits() const { return arity_misfits_; }

 private:
  std::vector<Guess> as_function();
  bool acts_as_program();

  const Problem& problem_;
  Prober& prober_;
  Loaded loaded_;
  std::vector<std::string> rivals_;
  std::optional<Form> second_;
  bool arity_misfits_ = false;
};

}  // namespace caddie::infer
