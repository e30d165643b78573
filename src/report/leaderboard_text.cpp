#include <algorithm>

#include "base/text.hpp"
#include "report/columns.hpp"
#include "report/leaderboard.hpp"
#include "report/markdown.hpp"
#include "report/tables.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t widest_cell = 70;
constexpr std::size_t longest_caveat = 1000;

std::vector<Table> tables_of(const Leaderboard& leaderboard) {
  std::vector<Table> tables;
  const Ranking& ranking = leaderboard.ranking;
  if (!ranking.is_large() || !shortest_table_is_whole(ranking)) {
    for (const auto& board : ranking.boards) tables.push_back(board_table(board));
  }
  tables.push_back(shortest_table(ranking));
  tables.push_back(standings_table(ranking));
  tables.push_back(unranked_table(leaderboard.ranking.boards));
  if (leaderboard.changes) tables.push_back(changes_table(*leaderboard.changes));
  std::erase_if(tables, [](const Table& table) { return table.rows.empty() && table.footnote.empty(); });
  return tables;
}

Row titles_of(const Table& table) {
  Row titles;
  for (const auto& column : table.columns) titles.push_back(column.title);
  return titles;
}

std::string table_text(const Table& table, const Terminal& terminal) {
  std::vector<Row> rows = table.rows;
  if (!rows.empty()) rows.insert(rows.begin(), titles_of(table));
  std::vector<std::size_t> widths(table.columns.size());
  for (auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = clip(row[i], widest_cell);
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::string text = terminal.paint(clip(table.title, terminal.width), Ink::bold) + "\n";
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += "  " + (table.columns[i].holds == Column::Holds::numbers ? pad_left : pad)(row[i], widths[i]);
    }
    line.resize(trim_end(line).size());
    text += (&row == rows.data() ? terminal.paint(line, Ink::faint) : line) + "\n";
  }
  return table.footnote.empty() ? text : text + "  " + table.footnote + "\n";
}

std::string table_markdown(const Table& table) {
  const auto line = [](const Row& cells) { return "| " + join(cells, " | ") + " |\n"; };
  std::vector<std::string> parts{"## " + markdown_text(table.title) + "\n"};
  if (!table.rows.empty()) {
    Row rules;
    for (const auto& column : table.columns)
      rules.emplace_back(column.holds == Column::Holds::numbers ? "--:" : "---");
    Row titles;
    for (const auto& column : table.columns)
      titles.push_back(column.has_name_for_title ? markdown_cell(column.title) : column.title);
    std::string body = line(titles) + line(rules);
    for (Row row : table.rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (table.columns[i].holds == Column::Holds::names) row[i] = markdown_cell(row[i]);
      }
      body += line(row);
    }
    parts.push_back(body);
  }
  if (!table.footnote.empty()) parts.push_back(table.footnote + "\n");
  return join(parts, "\n");
}

}  // namespace

std::string leaderboard_text(const Leaderboard& leaderboard, const Terminal& terminal) {
  std::string text;
  for (const auto& table : tables_of(leaderboard)) text += table_text(table, terminal) + "\n";
  for (const auto& caveat : leaderboard.archive.caveats) {
    text += terminal.paint(clip(caveat, longest_caveat), Ink::yellow) + "\n";
  }
  return text + render_tally(leaderboard.archive.run, terminal);
}

std::string leaderboard_markdown(const Leaderboard& leaderboard) {
  const Run& run = leaderboard.archive.run;
  std::vector<std::string> parts{"# " + markdown_text(leaderboard.title) + "\n", render_tally(run, {})};
  for (const auto& caveat : leaderboard.archive.caveats) parts.push_back("> " + markdown_text(caveat) + "\n");
  for (const auto& table : tables_of(leaderboard)) parts.push_back(table_markdown(table));
  Run surprises{.challenges = run.challenges};
  std::copy_if(run.results.begin(), run.results.end(), std::back_inserter(surprises.results),
               [](const Result& result) { return result.verdict != result.expect; });
  if (std::string rejections = render_rejections(surprises); !rejections.empty())
    parts.push_back(std::move(rejections));
  return join(parts, "\n");
}

}  // namespace caddie::report
