#pragma once

#include <mutex>
#include <thread>

#include "server/contest/fair_queue.hpp"
#include "server/contest/rate_limit.hpp"
#include "server/contest/scoreboard.hpp"

namespace caddie::server {

enum class Stage { queued, judging, done };

inline std::vector<std::string> spellings(Stage) {
  return {"queued", "judging", "done"};
}

/// A running contest: what its contestants and host may do, and the threads that judge. It knows nothing of
/// HTTP but its statuses. What is not allowed throws a Refusal, and what is wrong an InputError. Thread-safe.
class Contest {
 public:
  /// Goes on with the answers that were waiting. It judges `settings.jobs` at once.
  Contest(Store& store, Challenges& challenges, const Languages& languages, const run::Settings& settings);

  const Store& store() const { return store_; }
  const Challenges& challenges() const { return challenges_; }
  const Languages& languages() const { return languages_; }
  Rules rules() const;
  std::shared_ptr<const Standings> standings() { return scoreboard_.current(); }
  /// What the host should know of it.
  std::vector<std::string> warnings(const HostedChallenge& hosted) const;
  /// For a contestant, who sees none before the start.
  Challenges::Shared open_challenge(const std::string& id) const;

  /// Gives the new contestant's token.
  std::string join(const std::string& name, const std::string& invite, const std::string& address);
  std::optional<Contestant> contestant_with(const std::string& token) const;
  void save_draft(const Contestant& author, const Draft& draft);
  /// Returns once the answer is on the disk.
  Id submit(const Contestant& author, Draft draft);
  /// An answer is done only once the standings have taken it in.
  Stage stage(const Receipt& answer) const;

  void change_rules(const Options& changes);
  void remove_answer(Id answer);
  void remove_contestant(Id contestant);
  /// Reads the challenge's files again, and queues all its answers.
  void rejudge(const std::string& challenge);

 private:
  /// Remembers what its answers are judged on.
  void note_cases(const JudgedChallenge& challenge);
  void admit(const Contestant& author);
  void queue_waiting(const Selection& selection);
  void judge(Id answer, const std::stop_token& stop);
  void judge_in_turn(const std::stop_token& stop);

  Store& store_;
  Challenges& challenges_;
  const Languages& languages_;
  run::Settings settings_;

  mutable std::mutex rules_mutex_;
  Rules rules_;
  std::mutex admission_mutex_;  ///< From counting against a limit to adding what was counted.
  std::mutex host_mutex_;
  RateLimit joins_{limit::joins_of_an_address};
  RateLimit answers_{limit::answers_rate};
  RateLimit drafts_{limit::drafts_rate};

  FairQueue queue_;
  Scoreboard scoreboard_;
  std::vector<std::jthread> judges_;  ///< Last, so that they end first.
};

}  // namespace caddie::server
