#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>

#include "report/leaderboard.hpp"
#include "server/contest/challenges.hpp"
#include "server/contest/store.hpp"

namespace caddie::server {

/// The leaderboard at one moment, with nothing in it that is not public.
struct Standings {
  Phase phase = Phase::running;
  report::Archive archive;
  report::Ranking ranking;
  std::string json;
  std::string page_body;
  std::string digest;  ///< Of the page's body.

  /// An empty one if the challenge has no accepted answer.
  const report::Board& board(const std::string& challenge) const;
};

/// Ranks each contestant's best answer in each language. A thread of its own does the work, with rests that
/// keep it to a tenth of a core, so that neither readers nor judges wait for it. Thread-safe.
class Scoreboard {
 public:
  Scoreboard(const Store& store, const Challenges& challenges, std::function<Rules()> rules);

  std::shared_ptr<const Standings> current();
  /// The answer has a new verdict, or is gone.
  void note(Id author, Id answer);
  /// Whether `current` has yet to take that in.
  bool is_behind(Id answer) const;
  /// Returns once it shows all that was noted, under the rules and challenges as they are now.
  void refresh();

 private:
  using Notes = std::map<Id, Id>;  ///< The author of each answer.

  bool read_best(Id author, const Notes& notes);
  std::shared_ptr<const Standings> build() const;
  void keep_up(const std::stop_token& stop);

  const Store& store_;
  const Challenges& challenges_;
  std::function<Rules()> rules_;
  std::map<Id, std::map<Id, Result>> best_;  ///< By author and answer. Only the thread uses it.

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Notes noted_;
  Notes in_hand_;
  std::size_t refreshes_asked_ = 0;
  std::size_t refreshes_done_ = 0;
  std::shared_ptr<const Standings> current_;
  std::jthread thread_;
};

}  // namespace caddie::server
