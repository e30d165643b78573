#include "report/tables.hpp"

#include <fmt/core.h>

#include <algorithm>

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

bool has_few_authors(const Ranking& ranking) {
  return ranking.standings.size() <= 10;
}

std::string size_of_author(const Board& board, const std::string& author) {
  const auto entry =
      std::ranges::find_if(board.entries, [&](const Entry& one) { return one.result->author == author; });
  return entry == board.entries.end() ? "-" : size_number(entry->size);
}

}  // namespace

Table standings_table(const Ranking& ranking) {
  Table table{"Standings", {{"rank", numbers}, {"author", names}, {"points", numbers}, {"solved", numbers}}};
  const bool has_several = ranking.boards.size() > 1;
  if (has_several) table.columns.push_back({"shortest", numbers});
  for (const auto& standing : ranking.standings) {
    table.rows.push_back({std::to_string(standing.rank), standing.author, std::to_string(standing.points),
                          std::to_string(standing.solved)});
    if (has_several) table.rows.back().push_back(std::to_string(standing.shortest));
  }
  return table;
}

Table shortest_table(const Ranking& ranking) {
  const Total total = ranking.total();
  if (ranking.boards.size() < 2 || total.solved == 0) return {};
  Table table{"Shortest answers",
              {{"challenge", names},
               {total.sizes.size() == 1 ? name_of(total.sizes.begin()->first) : "size", numbers},
               {"by", names}}};
  std::vector<std::string> authors;
  if (ranking.standings.size() > 1 && has_few_authors(ranking)) {
    for (const Standing& standing : ranking.standings) {
      table.columns.push_back({authors.emplace_back(standing.author), numbers, true});
    }
  }
  for (const Board& board : ranking.boards) {
    auto& row = table.rows.emplace_back(
        std::vector{board.challenge.id, board.entries.empty() ? "-" : size_number(board.entries[0].size),
                    join(board.first_authors(), ", ")});
    for (const std::string& author : authors) row.push_back(size_of_author(board, author));
  }
  table.footnote = total_text(total, ranking.boards.size());
  return table;
}

bool shortest_table_is_whole(const Ranking& ranking) {
  const auto has_one_language = [](const Board& board) {
    return std::ranges::all_of(board.entries, [&](const Entry& entry) {
      return entry.result->language == board.entries[0].result->language;
    });
  };
  return has_few_authors(ranking) && std::ranges::all_of(ranking.boards, has_one_language);
}

std::string total_text(const Total& total, std::size_t challenges) {
  std::vector<std::string> sizes;
  sizes.reserve(total.sizes.size());
  for (const auto& [unit, size] : total.sizes) sizes.push_back(size_text(size, unit));
  return fmt::format("Total: {}, by the shortest accepted answer to {} of {}.", join(sizes, " and "),
                     total.solved == challenges ? "each" : std::to_string(total.solved),
                     counted(challenges, "challenge"));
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
