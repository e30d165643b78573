#include "server/contest/scoreboard.hpp"

#include <algorithm>
#include <utility>

#include "base/digest.hpp"
#include "model/json.hpp"
#include "server/log.hpp"

namespace caddie::server {
namespace {

constexpr int rests_for_each_build = 9;

std::string summary_of(const Rules& rules, Phase phase) {
  if (phase == Phase::over) return "The contest is over. Open a row to read its code.";
  return rules.end ? "The code opens at the end, " + time_text(*rules.end) + '.'
                   : "The code opens at the end.";
}

}  // namespace

const report::Board& Standings::board(const std::string& challenge) const {
  static const report::Board empty;
  for (const report::Board& one : ranking.boards) {
    if (one.challenge.id == challenge) return one;
  }
  return empty;
}

Scoreboard::Scoreboard(const Store& store, const Challenges& challenges, std::function<Rules()> rules)
    : store_(store), challenges_(challenges), rules_(std::move(rules)) {
  for (const Contestant& contestant : store.contestants()) read_best(contestant.id, {});
  current_ = build();
  thread_ = std::jthread([this](const std::stop_token& stop) { keep_up(stop); });
}

/// Gives whether they have changed.
bool Scoreboard::read_best(Id author, const Notes& notes) {
  std::map<std::pair<std::string, std::string>, std::pair<double, Id>> shortest;
  for (const Receipt& receipt : store_.receipts({.author = author})) {
    const auto challenge =
        receipt.verdict == Verdict::accepted ? challenges_.find(receipt.challenge) : nullptr;
    if (!challenge) continue;
    const std::pair score(receipt.size_in(challenge->summary().scoring), receipt.id);
    auto& least = shortest.try_emplace({receipt.challenge, receipt.language}, score).first->second;
    least = std::min(least, score);
  }
  std::map<Id, Result> earlier = std::exchange(best_[author], {});
  bool has_new = false;
  for (const auto& [board, score] : shortest) {
    const Id answer = score.second;
    if (earlier.contains(answer) && !notes.contains(answer)) {
      best_[author].insert(earlier.extract(answer));
    } else if (auto submission = store_.submission(answer); submission && submission->result) {
      // What it printed could be a hidden case.
      submission->result->printed.clear();
      best_[author].emplace(answer, std::move(*submission->result));
      has_new = true;
    }
  }
  return has_new || !earlier.empty();
}

std::shared_ptr<const Standings> Scoreboard::build() const {
  const Rules rules = rules_();
  auto standings = std::make_shared<Standings>();
  standings->phase = rules.phase();
  Run& run = standings->archive.run;
  if (standings->phase != Phase::before) {
    for (const auto& challenge : challenges_.all()) {
      run.challenges.push_back(challenge->summary());
      run.fresh_asked = run.fresh = std::max(run.fresh, challenge->summary().fresh.value_or(0));
    }
    std::map<std::pair<std::string, Id>, const Result*> as_sent;
    for (const auto& [author, answers] : best_) {
      for (const auto& [answer, result] : answers)
        as_sent.emplace(std::pair(result.challenge, answer), &result);
    }
    for (const auto& [key, result] : as_sent) run.results.push_back(*result);
  }
  if (standings->phase != Phase::over) report::hide_code(run);
  standings->ranking = report::rank_answers(run, {});

  const report::Leaderboard leaderboard{rules.title, standings->archive, standings->ranking};
  Value::Object members = report::leaderboard_json(leaderboard);
  members.emplace(members.begin(), "schema", 1);
  standings->json = to_json(std::move(members));
  report::html::Page page = report::leaderboard_page(leaderboard);
  page.summary = summary_of(rules, standings->phase);
  page.footer += " Of two equal answers, the earlier is listed first.";
  if (run.results.empty()) page.add_section("standings", "Standings", "<p>No answer is accepted yet.</p>");
  standings->page_body = page.body();
  standings->digest = digest_of(standings->page_body);
  return standings;
}

void Scoreboard::keep_up(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto is_asked = [&] { return refreshes_asked_ > refreshes_done_; };
  while (changed_.wait(lock, stop, [&] { return is_asked() || !noted_.empty(); })) {
    in_hand_ = std::exchange(noted_, {});
    const std::size_t asked = refreshes_asked_;
    bool is_stale = is_asked();
    auto standings = current_;
    lock.unlock();

    const auto started = std::chrono::steady_clock::now();
    try {
      std::set<Id> authors;
      for (const auto& [answer, author] : in_hand_) authors.insert(author);
      for (const Id author : authors) is_stale = read_best(author, in_hand_) || is_stale;
      if (is_stale) standings = build();
    } catch (const std::exception& error) {
      log_fault(std::string("cannot update the standings: ") + error.what());
    }
    const auto took = std::chrono::steady_clock::now() - started;

    lock.lock();
    current_.swap(standings);
    in_hand_.clear();
    refreshes_done_ = asked;
    changed_.notify_all();
    // Freeing the old ones takes long enough to hold a reader up.
    lock.unlock();
    standings.reset();
    lock.lock();
    changed_.wait_for(lock, stop, rests_for_each_build * took, is_asked);
  }
}

std::shared_ptr<const Standings> Scoreboard::current() {
  const auto latest = [&] {
    const std::lock_guard lock(mutex_);
    return current_;
  };
  if (latest()->phase != rules_().phase()) refresh();
  return latest();
}

void Scoreboard::note(Id author, Id answer) {
  const std::lock_guard lock(mutex_);
  noted_[answer] = author;
  changed_.notify_all();
}

bool Scoreboard::is_behind(Id answer) const {
  const std::lock_guard lock(mutex_);
  return noted_.contains(answer) || in_hand_.contains(answer);
}

void Scoreboard::refresh() {
  std::unique_lock lock(mutex_);
  const std::size_t asked = ++refreshes_asked_;
  changed_.notify_all();
  changed_.wait(lock, [&] { return refreshes_done_ >= asked; });
}

}  // namespace caddie::server
