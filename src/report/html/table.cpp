#include <fmt/core.h>

#include "report/html/parts.hpp"
#include "report/wording.hpp"

namespace caddie::report::html {
namespace {

const char* class_of(const Column& column) {
  return column.holds == Column::Holds::numbers ? " class=\"n\"" : "";
}

}  // namespace

std::string name(std::string_view text) {
  constexpr std::size_t longest_line = 1000;
  return escape_markup(clip(text, longest_line));
}

std::string block(const char* style, std::string_view text) {
  // The parser drops a newline after <pre>, which must not be the text's own.
  return text.empty() ? "" : fmt::format("<pre class=\"{}\">\n{}</pre>\n", style, escape_markup(text));
}

std::string table_head(const std::vector<Column>& columns) {
  std::string head = "<thead><tr>";
  for (const auto& column : columns) {
    head += fmt::format(R"(<th scope="col"{}><button type="button">{}</button></th>)", class_of(column),
                        name(column.title));
  }
  return head + "</tr></thead>\n";
}

std::string markup_table(const std::vector<Column>& columns,
                         const std::vector<std::vector<std::string>>& rows) {
  if (rows.empty()) return {};
  std::string markup = "<div class=\"scroll\"><table>" + table_head(columns);
  for (const auto& row : rows) {
    markup += "<tbody><tr>";
    for (std::size_t i = 0; i < row.size(); ++i)
      markup += fmt::format("<td{}>{}</td>", class_of(columns[i]), row[i]);
    markup += "</tr></tbody>\n";
  }
  return markup + "</table></div>\n";
}

std::string plain_table(const Table& table) {
  auto rows = table.rows;
  for (auto& row : rows) {
    for (auto& cell : row) cell = name(cell);
  }
  const std::string markup = markup_table(table.columns, rows);
  return table.footnote.empty() ? markup
                                : markup + fmt::format("<p class=\"quiet\">{}</p>\n", name(table.footnote));
}

}  // namespace caddie::report::html
