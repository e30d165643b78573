#include <cmath>

#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/leaderboard.hpp"
#include "report/results_json.hpp"

namespace caddie::report {
namespace {

Value board_to_json(const Board& board) {
  Value::List entries;
  for (const auto& entry : board.entries) {
    entries.emplace_back(Value::Object{{"rank", entry.rank},
                                       {"language_rank", entry.language_rank},
                                       {"submission", entry.result->submission},
                                       {"author", entry.result->author},
                                       {"language", entry.result->language},
                                       {"size", size_to_json(std::ceil(entry.size))},
                                       {"exact_size", size_to_json(entry.size)},
                                       {"wrapper_bytes", entry.result->wrapper_bytes},
                                       {"points", entry.points}});
  }
  return Value::Object{
      {"challenge", board.challenge.id}, {"by", name_of(board.challenge.scoring)}, {"entries", entries}};
}

Value standing_to_json(const Standing& standing) {
  const Value::Object challenges(standing.challenges.begin(), standing.challenges.end());
  return Value::Object{{"rank", standing.rank},         {"author", standing.author},
                       {"points", standing.points},     {"solved", standing.solved},
                       {"shortest", standing.shortest}, {"challenges", challenges}};
}

Value shortest_to_json(const Ranking& ranking) {
  Value::List answers;
  for (const Board& board : ranking.boards) {
    if (board.entries.empty()) continue;
    const Entry& first = board.entries[0];
    const auto authors = board.first_authors();
    answers.emplace_back(Value::Object{{"challenge", board.challenge.id},
                                       {"size", size_to_json(first.size)},
                                       {"authors", Value::List(authors.begin(), authors.end())},
                                       {"submission", first.result->submission}});
  }
  Total total = ranking.total();
  return Value::Object{{"bytes", size_to_json(total.sizes[Scoring::bytes])},
                       {"chars", size_to_json(total.sizes[Scoring::chars])},
                       {"answers", std::move(answers)}};
}

Value position_to_json(const std::optional<Position>& position) {
  if (!position) return {};
  return Value::Object{{"verdict", name_of(position->verdict)},
                       {"size", size_to_json(std::ceil(position->size))},
                       {"exact_size", size_to_json(position->size)},
                       {"rank", position->rank == 0 ? Value() : Value(position->rank)}};
}

Value change_to_json(const Change& change) {
  return Value::Object{{"change", name_of(change.kind)},
                       {"challenge", change.result->challenge},
                       {"submission", change.result->submission},
                       {"author", change.result->author},
                       {"before", position_to_json(change.before)},
                       {"after", position_to_json(change.after)}};
}

}  // namespace

Value::Object leaderboard_json(const Leaderboard& leaderboard) {
  const auto& caveats = leaderboard.archive.caveats;
  Value::Object json = run_to_json(leaderboard.archive.run);
  json.emplace_back("caveats", Value::List(caveats.begin(), caveats.end()));
  json.emplace_back("rankings", list_to_json(leaderboard.ranking.boards, board_to_json));
  json.emplace_back("standings", list_to_json(leaderboard.ranking.standings, standing_to_json));
  json.emplace_back("shortest", shortest_to_json(leaderboard.ranking));
  if (leaderboard.changes) json.emplace_back("changes", list_to_json(*leaderboard.changes, change_to_json));
  return json;
}

}  // namespace caddie::report
