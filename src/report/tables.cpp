#include "report/tables.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

constexpr auto numbers = Column::Holds::numbers;
constexpr auto names = Column::Holds::names;

std::string position_text(const std::optional<Position>& position, Scoring scoring) {
  if (!position) return "-";
  return fmt::format("{}, {}{}", name_of(position->verdict), size_text(position->size, scoring),
                     position->rank == 0 ? "" : fmt::format(", rank {}", position->rank));
}

}  // namespace

Table standings_table(const Ranking& ranking) {
  Table table{"Standings", {{"rank", numbers}, {"author", names}, {"points", numbers}, {"solved", numbers}}};
  for (const auto& standing : ranking.standings) {
    table.rows.push_back({std::to_string(standing.rank), standing.author, std::to_string(standing.points),
                          std::to_string(standing.solved)});
  }
  return table;
}

Table board_table(const Board& board) {
  const auto& challenge = board.challenge;
  Table table{challenge.title == challenge.id ? challenge.id : challenge.title + " (" + challenge.id + ")",
              {{"rank", numbers},
               {name_of(challenge.scoring), numbers},
               {"author", names},
               {"language", names},
               {"in language", numbers},
               {"points", numbers},
               {"answer", names}}};
  for (const auto& entry : board.entries) {
    const Result& result = *entry.result;
    const std::string wrapper = result.wrapper_bytes == 0 ? "" : '(' + wrapper_mark(board, result) + ") ";
    if (!wrapper.empty()) table.footnote = wrapper_legend(board);
    table.rows.push_back({std::to_string(entry.rank), wrapper + size_number(entry.size), result.author,
                          result.language_name, std::to_string(entry.language_rank),
                          std::to_string(entry.points), result.submission});
  }
  if (board.entries.empty()) table.footnote = "No answer is accepted yet.";
  return table;
}

std::string wrapper_mark(const Board& board, const Result& result) {
  if (board.trusts_wrappers) return fmt::format("+{}", result.wrapper_bytes);
  return fmt::format("with {}",
                     size_number(board.size_of(result) - score_of(result, board.challenge.scoring)));
}

std::string wrapper_legend(const Board& board) {
  return board.trusts_wrappers ? "+N: the answer has an uncounted header or footer of N bytes."
                               : "with N: that much of the size is a header or footer.";
}

std::string unranked_reason(const Result& result) {
  if (competes(result)) return "superseded";
  std::string verdict =
      (result.fits_no_call() ? std::string(no_call_fits) + ": " : "") + name_of(result.verdict);
  if (result.expect == Verdict::accepted) return verdict;
  return verdict +
         (result.verdict == result.expect ? ", as expected" : ", expected " + name_of(result.expect));
}

Table unranked_table(const std::vector<Board>& boards) {
  Table table{"Not ranked", {{"challenge", names}, {"answer", names}, {"why"}, {"case", names}}};
  for (const auto& board : boards) {
    for (const Result* result : board.rest) {
      if (rejected_as_expected(*result)) continue;
      table.rows.push_back(
          {result->challenge, result->submission, unranked_reason(*result),
           result->failures.empty() || result->does_not_parse() ? "" : result->failures.front().case_name});
    }
  }
  return table;
}

Table changes_table(const std::vector<Change>& changes) {
  Table table{"Changes since the baseline",
              {{"change"}, {"challenge", names}, {"answer", names}, {"before"}, {"after"}}};
  for (const auto& change : changes) {
    table.rows.push_back({name_of(change.kind), change.result->challenge, change.result->submission,
                          position_text(change.before, change.scoring),
                          position_text(change.after, change.scoring)});
  }
  if (changes.empty()) table.footnote = "No verdict, size or rank has changed.";
  return table;
}

}  // namespace caddie::report
