#include "report/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/names.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

using Characters = std::vector<std::string_view>;

/// A long line that was given for a grid must not crowd out the pictures.
constexpr std::size_t enough_to_recognise = 24;

std::string_view cell_at(const Characters& row, std::size_t column) {
  return column < row.size() ? row[column] : std::string_view();
}

std::string without_whitespace(std::string text) {
  std::erase_if(text, [](char byte) { return whitespace.find(byte) != std::string_view::npos; });
  return text;
}

bool has_spaced_cells(std::string_view text) {
  const auto words = split_words(text.substr(0, text.find('\n')));
  return std::all_of(words.begin(), words.end(), [](std::string_view word) { return word.size() == 1; });
}

bool is_board(std::string_view output, Drawing drawing) {
  return drawing == Drawing::hexagons && trim_end(output).find('\n') != std::string_view::npos;
}

/// The start of a window that has `focus` near its middle.
std::size_t window_start(std::size_t focus, std::size_t room, std::size_t whole) {
  return whole <= room ? 0 : std::min(focus - std::min(focus, room / 2), whole - room);
}

std::string cell_name(std::string_view cell) {
  if (cell.empty()) return "nothing";
  return cell == "\n" ? "an empty line" : with_odd_spaces_shown(quote(cell));
}

/// The slant of a board of hexagons leaves no room for names.
std::string input_text(const Failure& failure, Drawing drawing) {
  if (failure.named_inputs.empty() || drawing == Drawing::hexagons) return failure.input;
  std::string text;
  for (const auto& [name, given] : failure.named_inputs) {
    const auto grid = small_number_grid(given);
    const std::string value = grid ? aligned_text(*grid) : std::string(without_final_newline(given));
    text += fmt::format("{} ={}{}\n", name, value.find('\n') == std::string_view::npos ? " " : "\n", value);
  }
  return text;
}

/// If not, a right output may differ from the expected one too, and marks would point at the wrong place.
bool every_character_counts(Comparison::Mode mode) {
  using Mode = Comparison::Mode;
  return mode != Mode::tokens && mode != Mode::floats && mode != Mode::any_order &&
         mode != Mode::case_insensitive && mode != Mode::checker;
}

/// Nothing where the outputs differ only in how they are written, which a grid would hide.
std::optional<NumberGrid> expected_grid(const Failure& failure) {
  auto grid = small_number_grid(failure.expected);
  return failure.actual != failure.expected && grid == any_number_grid(failure.actual) ? std::nullopt : grid;
}

std::string size_name(Cells size) {
  return counted(size.rows, "row") + " of " + std::to_string(size.columns);
}

}  // namespace

std::size_t Pane::columns() const {
  std::size_t widest = 0;
  for (const auto& row : rows) widest = std::max(widest, row.size());
  return widest;
}

std::string Pane::window_text() const {
  std::vector<std::string> parts;
  const auto add = [&](const char* unit, std::size_t first, std::size_t shown, std::size_t all) {
    if (shown == 0 || (first == 0 && shown >= all)) return;
    parts.push_back(fmt::format("{} {}-{} of {}", unit, first + 1, first + shown, all));
  };
  add("rows", origin.rows, rows.size(), whole.rows);
  add("columns", origin.columns, columns(), whole.columns);
  return join(parts, ", ");
}

Picture::Sheet::Sheet(std::string_view text, bool as_hexagons, bool without_spaces,
                      std::optional<NumberGrid> grid)
    : numbers(std::move(grid)), hexagons(as_hexagons && !numbers), spaced(as_hexagons && without_spaces) {
  if (numbers) {
    whole.rows = numbers->size();
    for (const auto& row : *numbers) whole.columns = std::max(whole.columns, row.size());
    return;
  }
  if (!text.empty()) lines = split(text, '\n');
  whole.rows = lines.size();
  for (std::size_t row = 0; row < lines.size(); ++row) {
    if (lines[row].size() > whole.columns) whole.columns = std::max(whole.columns, cells(row).size());
  }
}

Characters Picture::Sheet::cells(std::size_t row) const {
  if (row >= whole.rows) return {};
  Characters cells =
      numbers ? Characters((*numbers)[row].begin(), (*numbers)[row].end()) : split_characters(lines[row]);
  if (spaced) std::erase(cells, " ");
  // An empty line is a cell, so that one too many or too few can be marked.
  return cells.empty() ? Characters{"\n"} : cells;
}

Picture::Picture(const Failure& failure, Drawing drawing)
    : failure_(failure),
      input_text_(input_text(failure, drawing)),
      whitespace_only_(failure.expected != failure.actual && !failure.actual.empty() &&
                       without_whitespace(failure.expected) == without_whitespace(failure.actual)),
      input_(without_final_newline(input_text_), drawing == Drawing::hexagons,
             has_spaced_cells(failure.input), small_number_grid(failure.input)),
      expected_(failure.expected, is_board(failure.expected, drawing) && !whitespace_only_,
                has_spaced_cells(failure.expected), expected_grid(failure)),
      actual_(failure.actual, expected_.hexagons && failure.actual != hidden_text, expected_.spaced,
              expected_.numbers ? any_number_grid(failure.actual) : std::nullopt),
      gave_(failure.gave == failure.actual ? "" : without_final_newline(failure.gave), false, false) {
  // Marking every cell of an output that never came would say nothing.
  if (has_output() && !lacks_grid() && every_character_counts(failure.compared)) compare();
}

bool Picture::has_output() const {
  return !failure_.actual.empty() && failure_.actual != hidden_text;
}

bool Picture::has_small_grids() const {
  const auto is_small = [](const Sheet& sheet) {
    return std::max(sheet.whole.rows, sheet.whole.columns) <= small_grid_side;
  };
  return (input_.numbers || expected_.numbers) && is_small(input_) && is_small(expected_);
}

void Picture::compare() {
  for (std::size_t row = 0; row < std::max(expected_.whole.rows, actual_.whole.rows); ++row) {
    const Characters wanted = expected_.cells(row);
    const Characters given = actual_.cells(row);
    for (std::size_t column = 0; column < std::max(wanted.size(), given.size()); ++column) {
      if (cell_at(wanted, column) != cell_at(given, column) && differences_++ == 0) first_ = {row, column};
    }
  }
}

Pane Picture::input(Cells room) const {
  const bool like_output =
      input_.whole.rows == expected_.whole.rows && input_.whole.columns == expected_.whole.columns;
  return frame(input_, nullptr, room, like_output);
}

Pane Picture::actual(Cells room) const {
  if (lacks_grid()) room.columns = std::min(room.columns, enough_to_recognise);
  return frame(actual_, &expected_, room, true);
}

Pane Picture::gave(Cells room) const {
  const bool like_output =
      gave_.whole.rows == actual_.whole.rows && gave_.whole.columns == actual_.whole.columns;
  if (tall() && !like_output)
    room.columns = std::min(room.columns, std::max(actual_.whole.columns, enough_to_recognise));
  return frame(gave_, nullptr, room, like_output && tall());
}

Pane Picture::frame(const Sheet& sheet, const Sheet* other, Cells room, bool at_difference) const {
  Pane pane{.whole = sheet.whole, .hexagons = sheet.hexagons, .numbers = sheet.numbers.has_value()};
  if (at_difference && differs()) {
    pane.origin = {
        window_start(first_.rows, room.rows, std::max(expected_.whole.rows, actual_.whole.rows)),
        window_start(first_.columns, room.columns, std::max(expected_.whole.columns, actual_.whole.columns))};
  }
  const bool marked = other != nullptr && differs();
  const std::size_t last_row = std::min(pane.origin.rows + room.rows, sheet.whole.rows);
  for (std::size_t row = pane.origin.rows; row < last_row; ++row) {
    const Characters own = sheet.cells(row);
    const Characters theirs = marked ? other->cells(row) : Characters{};
    const std::size_t end = std::min(pane.origin.columns + room.columns, own.size());
    auto& cells = pane.rows.emplace_back();
    for (std::size_t column = pane.origin.columns; column < end; ++column) {
      // Stars on all that a grid of the wrong size lacks would bury the numbers.
      const bool is_lacking = sheet.numbers && &sheet == &expected_ && column >= theirs.size();
      const bool different = marked && !is_lacking && own[column] != cell_at(theirs, column);
      if (own[column] != "\n") {
        cells.push_back({printable(with_odd_spaces_shown(own[column])), different});
      } else if (different) {
        cells.push_back({"↵", true});
      }
    }
  }
  return pane;
}

std::string Picture::comparison_remark() const {
  const std::string rule = "compared by the rule " + quote(name_of(failure_.compared));
  if (failure_.compared != Comparison::Mode::tokens) return rule + ", so not every difference is a fault";
  const Characters wanted = split_words(failure_.expected);
  const Characters given = split_words(failure_.actual);
  const std::size_t word = std::ranges::mismatch(wanted, given).in1 - wanted.begin();
  return fmt::format("{}; word {}: expected {}, got {}", rule, word + 1, cell_name(cell_at(wanted, word)),
                     cell_name(cell_at(given, word)));
}

std::vector<std::string> Picture::remarks() const {
  constexpr std::size_t most_shown = 4;
  std::vector<std::string> remarks = difference_remarks();
  const auto& others = failure_.other_expected;
  if (others.empty()) return remarks;
  std::vector<std::string> shown;
  for (const auto& other : others) {
    if (shown.size() < most_shown) shown.push_back(with_odd_spaces_shown(quote(other)));
  }
  if (others.size() > most_shown) shown.push_back(counted(others.size() - most_shown, "other"));
  remarks.push_back("also right: " + join(shown, ", "));
  return remarks;
}

std::vector<std::string> Picture::difference_remarks() const {
  if (lacks_grid()) return {fmt::format("expected {}, got no grid", size_name(expected_.whole))};
  if (has_output() && failure_.verdict == Verdict::wrong_answer && !every_character_counts(failure_.compared))
    return {comparison_remark()};
  if (!differs()) return {};
  std::vector<std::string> remarks;
  const auto first_of = [&](const Sheet& sheet) {
    const std::string_view cell = cell_at(sheet.cells(first_.rows), first_.columns);
    return sheet.numbers && !cell.empty() && cell != "\n" ? printable(cell) : cell_name(cell);
  };
  constexpr std::size_t seen_at_a_glance = 12;
  if (tall() || std::max(expected_.whole.columns, actual_.whole.columns) > seen_at_a_glance) {
    remarks.push_back(
        fmt::format("{} at {}column {}: expected {}, got {}",
                    differences_ == 1 ? "1 difference," : counted(differences_, "difference") + ", the first",
                    tall() ? fmt::format("row {}, ", first_.rows + 1) : "", first_.columns + 1,
                    first_of(expected_), first_of(actual_)));
  }
  if (expected_.numbers && size_name(expected_.whole) != size_name(actual_.whole)) {
    remarks.insert(remarks.begin(),
                   fmt::format("expected {}, got {}", size_name(expected_.whole), size_name(actual_.whole)));
  } else if (expected_.whole.rows != actual_.whole.rows) {
    remarks.push_back(fmt::format("expected {}, got {}", counted(expected_.whole.rows, "line"),
                                  counted(actual_.whole.rows, "line")));
  }
  if (whitespace_only_) remarks.emplace_back("the outputs differ only in whitespace");
  return remarks;
}

}  // namespace caddie::report
