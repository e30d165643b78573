#pragma once

#include <string>
#include <vector>

#include "report/leaderboard.hpp"

/// The leaderboard's tables before they take a format. Their text is not escaped yet.
namespace caddie::report {

struct Column {
  enum class Holds { numbers, words, names };  ///< Names come from contestants.

  std::string title;
  Holds holds = Holds::words;
  bool has_name_for_title = false;
};

struct Table {
  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::string footnote;
};

Table standings_table(const Ranking& ranking);
/// A row for each challenge: its shortest size, whose that is, and each author's size if they are few.
Table shortest_table(const Ranking& ranking);
/// Whether that table has a place for every ranked answer.
bool shortest_table_is_whole(const Ranking& ranking);
/// "Total: 4712 bytes, by the shortest accepted answer to 39 of 40 challenges."
std::string total_text(const Total& total, std::size_t challenges);
Table board_table(const Board& board);
/// The answers that are not on a board and why, but for those rejected as expected.
Table unranked_table(const std::vector<Board>& boards);
Table changes_table(const std::vector<Change>& changes);

/// What stands beside the size of an answer with a header or footer, and the line that explains it.
std::string wrapper_mark(const Board& board, const Result& result);
std::string wrapper_legend(const Board& board);

/// Why an answer has no rank.
std::string unranked_reason(const Result& result);

}  // namespace caddie::report
