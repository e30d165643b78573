#include <fmt/core.h>

#include "base/text.hpp"
#include "report/html/frame.hpp"
#include "report/html/parts.hpp"
#include "report/leaderboard.hpp"

namespace caddie::report {
namespace {

std::string board_body(const Board& board) {
  std::string body = board.entries.empty()
                         ? "<p class=\"quiet\">No answer is accepted yet.</p>\n"
                         : fmt::format("<div class=\"board\"><div>{}</div>{}</div>\n",
                                       html::ranked_answers(board), html::size_chart(board));
  if (board.rest.empty()) return body;
  return body +
         fmt::format("<details class=\"rest\"><summary><span></span>{} not ranked</summary>\n{}</details>\n",
                     counted(board.rest.size(), "answer"), html::unranked_answers(board));
}

Table standings_by_challenge(const Ranking& ranking) {
  constexpr auto numbers = Column::Holds::numbers;
  Table table{.columns = {{"rank", numbers}, {"author"}, {"points", numbers}}};
  for (const Board& board : ranking.boards) table.columns.push_back({board.challenge.title, numbers});
  for (const Standing& standing : ranking.standings) {
    auto& row = table.rows.emplace_back(
        std::vector{std::to_string(standing.rank), standing.author, std::to_string(standing.points)});
    for (const Board& board : ranking.boards) {
      const auto solved = standing.challenges.find(board.challenge.id);
      row.push_back(solved == standing.challenges.end() ? "–" : std::to_string(solved->second));
    }
  }
  return table;
}

/// Its total comes first, since the table may be long. Each challenge links to its board.
std::string shortest_body(Table table) {
  for (auto& row : table.rows) {
    for (auto& cell : row) cell = html::name(cell);
    row[0] = fmt::format(R"(<a href="#challenge-{0}">{0}</a>)", row[0]);
    // After the challenge, its size and whose that is, come the authors' sizes.
    for (std::size_t at = 3; at < row.size(); ++at) {
      if (row[at] == row[1] && row[at] != "-") row[at] = "<b>" + row[at] + "</b>";
    }
  }
  return fmt::format("<p>{}</p>\n{}", html::name(table.footnote),
                     html::markup_table(table.columns, table.rows));
}

void add_sections(html::Page& page, const Leaderboard& leaderboard) {
  for (const auto& caveat : leaderboard.archive.caveats) page.add_caveat(caveat);
  const Ranking& ranking = leaderboard.ranking;
  if (!ranking.standings.empty())
    page.add_section(
        "standings", "Standings",
        html::plain_table(ranking.is_large() ? standings_table(ranking) : standings_by_challenge(ranking)));
  const Table shortest = shortest_table(ranking);
  if (!shortest.rows.empty()) page.add_section("shortest", shortest.title, shortest_body(shortest));
  if (leaderboard.changes) {
    const Table changes = changes_table(*leaderboard.changes);
    page.add_section("changes", changes.title, html::plain_table(changes));
  }
  const bool links_boards = !ranking.is_large() || shortest.rows.empty();
  for (const auto& board : ranking.boards)
    page.add_section("challenge-" + board.challenge.id, board.challenge.title, board_body(board),
                     links_boards);
}

}  // namespace

html::Page leaderboard_page(const Leaderboard& leaderboard) {
  const Run& run = leaderboard.archive.run;
  html::Page page{.title = leaderboard.title,
                  .summary = std::string(trim(render_tally(run, {}))),
                  .footer =
                      "Ties share a rank. A language rank is the place among the answers in one language. "
                      "Points follow code.golf's formula, and an author's total is the sum of their best for "
                      "each challenge."};
  for (const auto& result : run.results) {
    if (!result.language.empty()) page.languages.emplace(result.language, result.language_name);
  }
  const auto add_figure = [&](std::size_t count, const std::string& noun) {
    page.add_figure(count, count == 1 ? noun : noun + 's');
  };
  add_figure(leaderboard.ranking.boards.size(), "challenge");
  add_figure(run.results.size(), "answer");
  add_figure(page.languages.size(), "language");
  add_sections(page, leaderboard);
  return page;
}

std::string leaderboard_html(const Leaderboard& leaderboard) {
  return leaderboard_page(leaderboard).render();
}

}  // namespace caddie::report
