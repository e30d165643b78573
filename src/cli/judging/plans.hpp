#pragma once

#include <deque>
#include <memory>
#include <mutex>

#include "cli/judging/entries.hpp"
#include "plan/plan.hpp"

namespace caddie::cli {

/// The plans of a run's challenges. Each is made when an answer first needs it, so that judging starts before
/// all the cases are read. Thread-safe.
class Plans {
 public:
  struct Begun {
    std::shared_ptr<plan::Plan> plan;
    std::unique_ptr<judge::Trial> trial;  ///< If the answer could be started while the cases were read.
    /// Why there is no plan. One of several challenges whose cases cannot be read does not stop the others.
    std::string fault;
  };

  /// All must outlive it.
  Plans(Workspace& workspace, Entries& entries, const plan::PlanOptions& options);

  /// Throws InputError.
  plan::Plan& of(std::size_t challenge);
  /// `answer` may be null.
  Begun begin(std::size_t challenge, const Answer* answer, const run::Settings& settings);
  /// Says that one of its entries is judged. After the last, its cases and programs are let go.
  void finish(std::size_t challenge);

  /// Of every challenge, whether or not it has an answer here.
  std::vector<JudgedChallenge> summaries();

 private:
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<plan::Plan> plan;
    std::optional<JudgedChallenge> summary;
    std::string fault;
    std::size_t unjudged = 0;
  };

  Begun make(std::size_t challenge, const Answer* answer, const run::Settings& settings);
  void release(std::size_t challenge);

  Workspace& workspace_;
  Entries& entries_;
  const plan::PlanOptions& options_;
  std::deque<Slot> slots_;
};

}  // namespace caddie::cli
