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
};

struct Table {
  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::string footnote;
};

Table standings_table(const Ranking& ranking);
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
