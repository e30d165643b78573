#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/regex.hpp"
#include "model/challenge.hpp"
#include "question/arrows.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

using Cells = std::vector<std::string_view>;

struct WrittenRow {
  TextLines line;
  Cells cells;
  bool is_underlined = false;
};

constexpr std::string_view any_arrow = " -> ";
constexpr std::string_view assertion = "assert ";
/// What stands between the cells of a row. Of two that explain as much, the earlier is taken.
constexpr std::array<std::string_view, 17> separators{
    any_arrow,         "|", "\t", " returns ", " gives ", " outputs ", " becomes ", " should return ",
    " should output ", "=", ":",  " > ",       " - ",     " <- ",      "  ",        " ",
    assertion};

/// Any other row has two cells, unless a header names more.
bool makes_columns(std::string_view separator) {
  return separator == "|" || trim(separator).empty();
}

std::string style_of(std::string_view separator) {
  if (separator == assertion) return "assertions";
  if (separator == " <- ") return "output <- input";
  if (makes_columns(separator)) return separator == "|" ? "a table" : "columns";
  return fmt::format("input{}{} output", separator == ":" ? "" : " ", trim(separator));
}

Cells cells_between_arrows(std::string_view text) {
  // An arrow in the comment of a row of numbers is part of that comment.
  static const PosixRegex commented("^[-0-9., |]*[0-9] +# +[^ ]");
  const auto arrows = find_arrows(text);
  if (arrows.empty() || commented.is_in(text.substr(0, arrows[0].start))) return {};
  const std::size_t remark = arrows[0].end + without_comment(text.substr(arrows[0].end)).size();
  Cells cells;
  std::size_t start = 0;
  for (const auto& [from, to] : arrows) {
    // Of two, one at an end of the line is a bare string.
    const bool is_string =
        arrows.size() == 2 && (from <= indent_of(text) || (start > 0 && to == text.size()));
    if (from > remark || is_string) continue;
    cells.push_back(trim(text.substr(start, from - start)));
    start = to;
  }
  cells.push_back(trim(text.substr(start)));
  return cells;
}

/// Fewer than two if the line is no row.
Cells cells_of(std::string_view text, std::string_view separator) {
  if (separator == any_arrow) return cells_between_arrows(text);
  text = trim(text);
  if (!contains(text, separator)) return {};
  if (separator == "|" && text.size() > 2 && text.starts_with('|') && text.ends_with('|'))
    return split_outside_values(text.substr(1, text.size() - 2), "|");
  text = without_comment(text);
  if (separator == assertion) {
    static const PosixRegex lead("^assert (not |!)?");
    const std::string_view call = lead.after_start(text);
    if (arguments_of_call(call).empty()) return {};
    return {call, text.size() - call.size() > assertion.size() ? "false" : "true"};
  }
  // With no spaces, a colon between digits is that of a time, and one before slashes that of a link.
  static const PosixRegex time("[0-9]:[0-9][0-9]( |$)|://");
  Cells cells =
      trim(separator).empty() ? Cells() : split_outside_values(text, fmt::format(" {} ", separator));
  if (cells.size() < 2 && separator == ":") cells = split_outside_values(text, ": ");
  if (cells.size() < 2 && !(separator == ":" && time.is_in(text)))
    cells = split_outside_values(text, separator);
  for (std::string_view& cell : cells) {
    if (trim(separator).empty() && cell.size() > 1 && cell.ends_with(',')) cell.remove_suffix(1);
  }
  if (separator == " <- ") std::ranges::reverse(cells);
  return separator == " <- " && cells.size() > 2 ? Cells() : cells;
}

/// Each pair of cells, if the line holds several cases, as `1 -> 1, 2 -> 4` does.
std::vector<Cells> pairs_among(const Cells& parts) {
  for (const std::string_view gap : {";", "|", "\t", "  ", ", "}) {
    std::vector<Cells> pairs{{parts[0]}};
    for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
      const Cells halves = split_outside_values(parts[at], gap);
      if (halves.size() != 2) break;
      pairs.back().push_back(halves[0]);
      pairs.push_back({halves[1]});
    }
    pairs.back().push_back(parts.back());
    // In `1, 2 -> 3, 4 -> 7` the commas are those of the values.
    if (pairs.size() + 1 == parts.size() && split_outside_values(parts[0], gap).size() == 1) return pairs;
  }
  return {parts};
}

/// Whether a line with that separator is rather prose, a label, or a row with an arrow.
bool is_no_row(const TextLine& line, std::string_view text, const Cells& cells, std::string_view separator,
               bool is_alone) {
  if (cells.size() < 2 || (cells[0].empty() && cells[1].empty()) || is_comment(text)) return true;
  const bool may_be_prose =
      !line.is_code() && !(is_literal(cells[0]) && is_literal(without_remark(cells.back())));
  if (separator == any_arrow)
    return may_be_prose && is_alone && text.find_last_of(".:)") == text.size() - 1 && text[0] != '(' &&
           is_sentence(text);
  if (may_be_prose && (is_alone || separator == " ") && is_sentence(text)) return true;
  if (may_be_prose && is_alone && speaks_of_golf(text)) return true;
  if ((separator == ":" || separator == " ") && line.label != Label::none && text == line.text) return true;
  if (separator == ":" && text.ends_with(':')) return true;
  return separator != "|" && separator != "\t" && line.has_arrow && contains(text, "> ");
}

/// Text seldom has arrows, but it often has colons and spaces: there most of a paragraph must be rows.
std::vector<WrittenRow> rows_of(TextLines paragraph, std::string_view separator) {
  std::vector<WrittenRow> rows;
  std::size_t others = 0;
  const bool is_alone =
      paragraph.size() == 1 ||
      (separator == any_arrow && std::ranges::count_if(paragraph, &TextLine::has_arrow) == 1);
  for (const TextLine& line : paragraph) {
    if (is_rule(line.text) && rows.size() == 1) rows[0].is_underlined = true;
    if (is_rule(line.text) || is_ellipsis(line.text)) continue;
    const std::string_view text = line.names_cases() && !line.beside.empty() ? line.beside : line.text;
    const Cells cells = cells_of(text, separator);
    if (is_no_row(line, text, cells, separator, is_alone)) {
      others += text.ends_with(':') ? 0 : 1;
      continue;
    }
    for (Cells& own : makes_columns(separator) ? std::vector<Cells>{cells} : pairs_among(cells))
      rows.push_back({{&line, 1}, std::move(own)});
  }
  if (separator != any_arrow && separator != assertion && 3 * others > rows.size()) rows.clear();
  return rows;
}

bool names_column(std::string_view cell) {
  return column_label(cell) != Label::none;
}

bool starts_with_header(std::span<const WrittenRow> rows) {
  if (rows.empty()) return false;
  const Cells& cells = rows[0].cells;
  if (rows.size() > 1 && lowercase(cells.back()) == output_name) return true;
  if (std::ranges::any_of(cells, is_strict_literals)) return false;
  if (rows[0].is_underlined || std::ranges::count_if(cells, names_column) > 1) return true;
  // Words where every other row has a value.
  const auto is_word = [&](std::size_t column) {
    static const PosixRegex word("^[[(<]*[0-9]?[A-Za-z#][^\"]*$");
    const auto has_value = [&](const WrittenRow& row) {
      return column < row.cells.size() && is_strict_literals(without_remark(row.cells[column]));
    };
    return word.is_in(cells[column].substr(0, 100)) && holds_for_most(rows.subspan(1), has_value);
  };
  const std::array signs{is_word(0), is_word(cells.size() - 1), column_label(cells.back()) == Label::output};
  return rows.size() > 1 && (column_label(cells[0]) == Label::input || std::ranges::count(signs, true) > 1 ||
                             (signs[0] && cells[0].size() == 1));
}

void add_pairs(Listing& listing, const Cells& header, std::span<const WrittenRow> rows,
               std::string_view separator) {
  for (const auto& [line, cells, is_underlined] : rows) {
    // In `f(3) = 1+2 = 3` the output is last, and in `3: 12:30` it is all that follows.
    const char* const start =
        separator == any_arrow || separator == "=" ? cells.back().data() : cells[1].data();
    listing.cases.push_back(
        {line, {std::string(cells[0])}, {start, cells.back().data() + cells.back().size()}});
    if (separator == any_arrow && cells.size() > 2 && listing.notes.doubts.empty())
      listing.notes.doubt(line, "of several arrows, the last is taken to lead to the output",
                          "put a header such as `input -> output -> notes` above the rows");
  }
  if (!header.empty()) listing.input_names = {std::string(header[0])};
}

/// Each row as several of `width` cells, one table after the other.
std::vector<WrittenRow> cut_into_tables(std::span<const WrittenRow> rows, std::size_t width) {
  std::vector<WrittenRow> cut;
  for (std::size_t start = 0; start + width <= rows[0].cells.size(); start += width) {
    for (const WrittenRow& row : rows) {
      const auto own = std::span(row.cells).subspan(std::min(start, row.cells.size()));
      if (own.size() >= width && !own[0].empty())
        cut.push_back({row.line, {own.begin(), own.begin() + static_cast<std::ptrdiff_t>(width)}});
    }
  }
  return cut;
}

/// Whether the first cells count up by one, in any order of the rows.
bool counts_up(std::span<const WrittenRow> rows) {
  std::set<std::int64_t> numbers;
  for (const WrittenRow& row : rows) numbers.insert(parse_int64(row.cells[0]).value_or(INT32_MIN));
  return numbers.size() == rows.size() && *numbers.rbegin() - std::ssize(rows) < *numbers.begin();
}

/// Tables that stand side by side repeat their header, or else number their inputs on from one to the next.
void part_tables(Cells& header, std::vector<WrittenRow>& rows) {
  constexpr std::size_t least_rows = 6;
  const auto again = header.empty() ? header.end() : std::find(header.begin() + 1, header.end(), header[0]);
  const bool repeats =
      again != header.end() && again - header.begin() > 1 && std::equal(again, header.end(), header.begin());
  if (repeats) {
    // The last table has no empty column after it.
    for (WrittenRow& row : rows) row.cells.resize(row.cells.size() + (again[-1].empty() ? 1 : 0));
    rows = cut_into_tables(rows, again - header.begin());
    header.erase(again, header.end());
  } else if (header.empty()) {
    std::vector<WrittenRow> words = rows;
    for (WrittenRow& row : words) {
      for (const std::string_view cell : std::exchange(row.cells, {}))
        std::ranges::copy(split_outside_values(cell, " "), std::back_inserter(row.cells));
    }
    std::vector<WrittenRow> pairs = cut_into_tables(words, 2);
    if (words[0].cells.size() % 2 == 0 && pairs.size() > std::max(rows.size(), least_rows - 1) &&
        counts_up(pairs))
      rows = std::move(pairs);
  }
  std::ranges::stable_sort(rows, {}, [](const WrittenRow& row) { return row.line.data(); });
}

std::size_t output_column(const Cells& header, std::span<const WrittenRow> rows) {
  const auto named = std::ranges::find(header, Label::output, column_label);
  if (named != header.end()) return named - header.begin();
  std::size_t column =
      (header.empty() ? commonest(rows, [](const WrittenRow& row) { return row.cells.size(); })
                      : header.size()) -
      1;
  const auto is_remark = [&](const WrittenRow& row) {
    return column < row.cells.size() &&
           (is_sentence(row.cells[column]) ||
            (row.cells[column].starts_with('(') && !is_literal(row.cells[column])));
  };
  while (column > 1 &&
         (share_of(rows, is_remark) > 0.5 ||
          (!header.empty() && (header[column].empty() || column_label(header[column]) == Label::remark))))
    --column;
  return column;
}

std::vector<std::size_t> input_columns(const Cells& header, std::span<const WrittenRow> rows,
                                       std::size_t output) {
  static const PosixRegex numbering(
      "^(#|no\\.?|nr\\.?|(test|case|test ?case|example|row)( ?(#|no\\.?|number))?)?$");
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < std::max(output, header.size()); ++column) {
    const Label label = header.empty() ? Label::none : column_label(header[column]);
    if (label == Label::input || (column < output && label != Label::remark)) columns.push_back(column);
  }
  if (columns.size() > 1 && !header.empty() && numbering.is_in(lowercase(header[0])) &&
      (header[0] == "#" || counts_up(rows)))
    columns.erase(columns.begin());
  return columns;
}

/// A column between an input and the output may show the working. It cannot if the inputs before it repeat.
void note_working(Listing& listing) {
  const std::vector<std::string>& names = listing.input_names;
  const std::vector<WrittenCase>& cases = listing.cases;
  std::set<std::string> firsts;
  for (const WrittenCase& written : cases) firsts.insert(written.inputs[0]);
  const bool may_be_working = firsts.size() == cases.size();
  if (names.empty()) {
    constexpr std::size_t most_unnamed = 3;
    const auto is_numbered = [&](const WrittenCase& each) {
      return each.inputs[0] == std::to_string(&each - cases.data() + 1);
    };
    const auto has_values = [](const WrittenCase& each) {
      return std::ranges::all_of(each.inputs, is_literal);
    };
    const std::string text = "with no header, each column before the last could be an input or the working";
    if (cases.size() > 2 && std::ranges::all_of(cases, is_numbered))
      listing.notes.refuse(cases[0].lines, "the first column could be an input or the rows' numbers",
                           "put a header such as `#  input  output` above the rows");
    if (cases[0].inputs.size() > most_unnamed || !holds_for_most(cases, has_values))
      listing.notes.refuse(cases[0].lines, text);
    if (may_be_working) listing.notes.doubt(cases[0].lines, text);
    return;
  }
  static const PosixRegex variable("^[A-Za-z]_?[0-9]?$");
  const auto is_plain = [](const std::string& name) {
    return variable.is_in(name) || column_label(name) == Label::input;
  };
  const auto odd = std::find_if_not(names.begin() + 1, names.end(), is_plain);
  const auto is_spelled_out = [&](const WrittenCase& each) {
    return is_literal(each.inputs[0]) && contains_any(each.inputs[odd - names.begin()], " +*=^,[");
  };
  if (may_be_working && odd != names.end() && (is_plain(names[0]) || holds_for_most(cases, is_spelled_out)))
    listing.notes.refuse(listing.captions[0],
                         "the column " + quote(*odd) + " could be an input or the working");
}

/// Adds the rows' cases, by what each column holds: an input, the output, a remark, the row's number or
/// another table. `may_have_remarks` is false where a list has the same separator as the row.
void add_table(Listing& listing, Cells header, std::vector<WrittenRow> rows, bool may_have_remarks) {
  part_tables(header, rows);
  if (rows.empty()) return;
  const std::size_t output = output_column(header, rows);
  const std::vector<std::size_t> inputs = input_columns(header, rows, output);
  if (inputs.empty()) return;
  const std::size_t width = std::max(output, inputs.back()) + 1;
  for (const auto& [line, cells, is_underlined] : rows) {
    // Nothing shows where a list ends that has the same commas or spaces as the row.
    const bool is_ragged =
        cells.size() > std::max(width, header.size()) && (!may_have_remarks || is_literals(cells[width]));
    if (cells.size() < width || is_ragged) continue;
    listing.cases.push_back({line, {}, std::string(cells[output])});
    for (const std::size_t column : inputs) listing.cases.back().inputs.emplace_back(cells[column]);
  }
  if (listing.cases.empty()) return;
  for (std::size_t at = 0; at < inputs.size() && !header.empty(); ++at)
    listing.input_names.emplace_back(header[inputs[at]]);
  if (inputs.size() > 1) note_working(listing);
}

}  // namespace

std::vector<Listing> read_rows(TextLines lines) {
  const std::vector<TextLines> paragraphs = paragraphs_of(lines);
  std::vector<Listing> listings;
  for (const std::string_view separator : separators) {
    std::vector<WrittenRow> rows;
    for (const TextLines paragraph : paragraphs)
      std::ranges::move(rows_of(paragraph, separator), std::back_inserter(rows));
    // Prose beside a block of rows explains them, or gives their format.
    WrittenRow header = starts_with_header(rows) ? rows[0] : WrittenRow();
    const auto is_outside_code = [](const WrittenRow& row) { return !row.line[0].is_code(); };
    if (share_of(rows, is_outside_code) <= 0.5 && std::erase_if(rows, is_outside_code) > 0 &&
        starts_with_header(rows))
      header = rows[0];
    // A second table may repeat the header.
    std::vector<TextLines> captions{header.line};
    for (const WrittenRow& row : rows) {
      if (row.cells == header.cells && row.line.data() != header.line.data()) captions.push_back(row.line);
    }
    std::erase_if(rows, [&](const WrittenRow& row) { return row.cells == header.cells; });
    const auto is_call = [](const WrittenRow& row) { return is_call_of_values(row.cells[0]); };
    const auto fits_header = [&](const WrittenRow& row) { return row.cells.size() == header.cells.size(); };
    const bool is_headed = rows.size() > 1 && holds_for_most(rows, fits_header) &&
                           (header.is_underlined || std::ranges::any_of(header.cells, names_column));
    if (rows.empty()) continue;
    Listing& listing =
        listings.emplace_back(Listing{.style = style_of(separator), .captions = std::move(captions)});
    listing.is_marked = separator == any_arrow || separator == assertion || is_headed ||
                        (!makes_columns(separator) && holds_for_most(rows, is_call));
    if (makes_columns(separator) ||
        (is_headed && (header.cells.size() > 2 || column_label(header.cells[0]) == Label::output))) {
      add_table(listing, header.cells, rows, separator != " ");
    } else {
      add_pairs(listing, header.cells, rows, separator);
    }
  }
  return listings;
}

}  // namespace caddie::question
