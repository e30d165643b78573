#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "infer/evidence.hpp"
#include "infer/fit.hpp"
#include "infer/guesses.hpp"
#include "infer/prober.hpp"

namespace caddie::infer {

/// One guess, and what it has given so far.
struct Attempt {
  enum class State {
    untried,   ///< It waits for its first turn.
    stalled,   ///< It ran out of patience on an example, and waits for a turn with more.
    failed,    ///< Under each reading, it fails an example or a case.
    lucky,     ///< It passes the examples, but the cases are too few to tell that from luck.
    trivial,   ///< It passes the examples, but so would a null answer.
    excluded,  ///< It breaks a rule, or its arguments are not of the function's types.
  };

  Guess guess;
  const View* view = nullptr;
  State state = State::untried;
  std::vector<Observation> seen;     ///< For the first examples.
  std::optional<Observation> stuck;  ///< It ran out of time on the next one.
  Patience stuck_at = Patience::least;
  std::size_t runs = 0;        ///< Those that no earlier guess had made.
  std::size_t rivals = 0;      ///< How many guesses had a real chance before it. Each makes luck likelier.
  bool had_chance = false;     ///< It passed more examples than any guess would.
  std::optional<Fit> passing;  ///< Its first fit that passed all the examples of the time.
  std::set<std::size_t> later_calls;  ///< The examples that a function passed with no reload before them.
  bool failed_a_later_call = false;

  double score(const Fit& fit) const {
    return score_of_guess(fit.bits, fit.form, guess.oddity + fit.oddity, rivals);
  }
  /// Whether the cases show that this is how the answer is called. One that fails most of them may rather use
  /// a liberty that is not known.
  bool is_shown_by(const Fit& fit) const {
    return score(fit) >= score_to_show && (fit.passed >= fit.failed || view->original().inputs.empty());
  }
  bool is_usual() const { return guess.oddity <= 0; }
  bool is_function() const { return guess.convention.form == Form::function; }
  bool is_endless() const { return guess.convention.terms == Terms::endless; }
  bool misfits() const { return !seen.empty() && seen.back().misfits; }
  bool gives_terms() const { return view->terms() != Terms::nth; }
  /// Whether its last run passed a limit other than time, which ends it. A run of terms may be long enough.
  bool hit_limit() const { return !seen.empty() && seen.back().limit && !gives_terms(); }
};

/// Runs guesses on the examples. Two guesses often give an answer the same bytes, or differ only in what it
/// does not read, and those are run once.
class Attempts {
 public:
  Attempts(const Problem& problem, Prober& prober);

  /// The way that the answer last passed comes first, and as more than usual.
  void add(std::vector<Guess> guesses);
  std::deque<Attempt>& all() { return all_; }

  const std::vector<Case>& examples() const { return examples_; }
  void add_example(const Case& example) { examples_.push_back(example); }
  bool is_complete(const Attempt& attempt) const { return attempt.seen.size() == examples_.size(); }

  bool has_time() const { return prober_.time_left() > time_ends_at_; }
  /// Makes sure that this share of the time for guesses is left.
  void allow_time(double share) { time_ends_at_ = std::min(time_ends_at_, prober_.time_left() - share); }

  /// Runs it on its next example. Gives false if it gets stuck.
  bool step(Attempt& attempt, Patience patience);
  /// Runs each on its next example at once, for `step` to find.
  void run_ahead(const std::vector<const Attempt*>& attempts, Patience patience);

  Fitting fitting(const Attempt& attempt) const;
  /// What need not be run again when it is judged.
  Known known(const Attempt& attempt) const;

 private:
  struct Run {
    Observation seen;
    Patience patience;
    bool is_later_call = false;
    bool is_counted = false;
  };
  struct Step {
    std::string key;
    Probe probe;
    /// For a program: shared by the guesses at this example that differ only in stdin.
    std::string arguments_key;
  };

  bool passes_so_far(const Attempt& attempt) const;
  bool wants_later_call(const Attempt& attempt) const;
  /// Throws Inexpressible.
  Step next_step(const Attempt& attempt) const;
  /// Gives nothing if it has yet to be made, with this much patience.
  Run* find_run(const Step& step, Patience patience);
  void record(const Step& step, Observation seen, Patience patience);

  const Problem& problem_;
  Prober& prober_;
  double time_ends_at_ = 0;
  std::vector<Case> examples_;
  std::deque<Attempt> all_;
  std::map<std::pair<std::optional<Terms>, std::optional<int>>, View> views_;
  std::map<std::string, Run> runs_;  ///< By a digest of what the answer is given.
};

}  // namespace caddie::infer
