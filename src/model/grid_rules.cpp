// Reads grids, and checks them against their rules.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "model/grid.hpp"

namespace caddie::inline model {
namespace {

struct CellFault {
  int row = -1;  ///< From 0; negative for a fault of the whole grid.
  int column = 0;
  std::string rule;

  std::string text() const {
    return row < 0 ? rule : fmt::format("row {}, column {}: {}", row + 1, column + 1, rule);
  }
};

std::string quote_symbol(char symbol) {
  return quote(std::string_view(&symbol, 1));
}

/// Which bytes are not symbols.
class Strangers {
 public:
  explicit Strangers(std::string_view symbols) {
    is_stranger_.fill(1);
    for (const unsigned char symbol : symbols) is_stranger_[symbol] = 0;
  }

  bool has(char cell) const { return is_stranger_[static_cast<unsigned char>(cell)] != 0; }
  bool any_in(std::string_view cells) const {
    unsigned found = 0;
#pragma GCC unroll 8
    for (const unsigned char cell : cells) found |= is_stranger_[cell];
    return found != 0;
  }

 private:
  std::array<unsigned char, 256> is_stranger_{};
};

CellFault unknown_symbol(int row, int column, std::string_view rest, const GridRules& rules) {
  std::vector<std::string> known;
  for (const char symbol : rules.symbols) known.push_back(quote_symbol(symbol));
  return {row, column,
          fmt::format("unknown symbol {}; the symbols are {}", quote(split_characters(rest.substr(0, 4))[0]),
                      join(known, ", "))};
}

std::optional<CellFault> too_large(GridSize size, const GridRules& rules) {
  if (size.rows <= rules.rows.max && size.columns <= rules.columns.max) return std::nullopt;
  const bool tall = size.rows > rules.rows.max;
  return CellFault{static_cast<int>(tall ? rules.rows.max : 0),
                   static_cast<int>(tall ? 0 : rules.columns.max),
                   fmt::format("too large: the limit is {}x{}", rules.rows.max, rules.columns.max)};
}

std::optional<CellFault> border_fault(const Grid& grid, const GridRules& rules) {
  const int thickness = rules.border_thickness;
  for (int row = 0; thickness > 0 && row < grid.rows; ++row) {
    const bool inner = row >= thickness && row < grid.rows - thickness;
    for (int column = 0; column < grid.columns; ++column) {
      if (inner && column == thickness) column = std::max(column, grid.columns - thickness);
      if (grid.at(row, column) == rules.border_symbol) continue;
      return CellFault{row, column,
                       fmt::format("the wall is too thin: a border of {} must be {} thick",
                                   quote_symbol(rules.border_symbol), counted(thickness, "cell"))};
    }
  }
  return std::nullopt;
}

std::optional<CellFault> count_fault(const Grid& grid, const GridRules::Count& count) {
  const auto rule = [&](std::string_view bound, std::int64_t number) {
    return fmt::format("there must be {} {} {}", count.range.min == count.range.max ? "exactly" : bound,
                       number, quote_symbol(count.symbol));
  };
  std::int64_t seen = 0;
  for (auto at = grid.cells.find(count.symbol); at != std::string::npos;
       at = grid.cells.find(count.symbol, at + 1)) {
    if (++seen > count.range.max) {
      return CellFault{static_cast<int>(at / grid.columns), static_cast<int>(at % grid.columns),
                       "one marker too many: " + rule("at most", count.range.max)};
    }
  }
  if (seen >= count.range.min) return std::nullopt;
  return CellFault{.rule = fmt::format("a marker is missing: {}, and there are {}",
                                       rule("at least", count.range.min),
                                       seen == 0 ? "none" : std::to_string(seen))};
}

/// Everything but the symbols.
std::optional<CellFault> shape_fault(const Grid& grid, const GridRules& rules) {
  if (grid.cells.empty()) return CellFault{.rule = "the grid is empty"};
  if (auto fault = too_large(grid.size(), rules)) return fault;
  if (auto fault = border_fault(grid, rules)) return fault;
  if (grid.rows < rules.rows.min || grid.columns < rules.columns.min) {
    return CellFault{.rule = fmt::format("too small: the grid is {}x{}, and the least is {}x{}", grid.rows,
                                         grid.columns, rules.rows.min, rules.columns.min)};
  }
  if (rules.square && grid.rows != grid.columns) {
    return CellFault{.rule = fmt::format("the grid is {}x{}, and must be square", grid.rows, grid.columns)};
  }
  for (const auto& count : rules.counts) {
    if (auto fault = count_fault(grid, count)) return fault;
  }
  return std::nullopt;
}

/// Builds a grid from the rows of its text.
class RowReader {
 public:
  RowReader(const GridRules& rules, std::size_t text_bytes) : rules_(rules), strangers_(rules.symbols) {
    grid_.cells.reserve(std::min<std::size_t>(text_bytes, rules.rows.max * rules.columns.max));
  }

  /// The line without what an editor may have added after it.
  std::string_view content(std::string_view line) const {
    const bool may_end_in_space =
        !strangers_.has(' ') && (rules_.border_thickness == 0 || rules_.border_symbol == ' ');
    if (!may_end_in_space) return trim_end(line);
    return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
  }

  std::optional<CellFault> add(std::string_view line) {
    const std::size_t start = grid_.cells.size();
    append_cells(line);
    const std::string_view cells = std::string_view(grid_.cells).substr(start);
    const int row = grid_.rows++;
    const int width = static_cast<int>(cells.size());
    if (strangers_.any_in(cells)) {
      for (int column = 0; column < width; ++column) {
        if (!mend_case(grid_.cells[start + column])) {
          return unknown_symbol(row, column, cells.substr(column), rules_);
        }
      }
    }
    if (row == 0) grid_.columns = width;
    if (width != grid_.columns) {
      return CellFault{row, std::min(width, grid_.columns),
                       fmt::format("ragged rows: this one has {}, and the first has {}",
                                   counted(width, "cell"), grid_.columns)};
    }
    return too_large(grid_.size(), rules_);
  }

  Grid& grid() { return grid_; }

 private:
  void append_cells(std::string_view line) {
    if (rules_.layout == Layout::compact) {
      grid_.cells += line;
      return;
    }
    const std::size_t start = grid_.cells.size();
    line = trim(line);
    grid_.cells.resize(start + line.size());
    char* end = grid_.cells.data() + start;
    for (const char cell : line) {
      *end = cell;
      end += cell != ' ' ? 1 : 0;
    }
    grid_.cells.resize(end - grid_.cells.data());
  }

  bool mend_case(char& cell) const {
    if (!strangers_.has(cell)) return true;
    const char other = static_cast<char>(cell ^ 0x20);
    if (std::isalpha(static_cast<unsigned char>(cell)) == 0 || strangers_.has(other)) return false;
    cell = other;
    return true;
  }

  const GridRules& rules_;
  Strangers strangers_;
  Grid grid_;
};

}  // namespace

Grid parse_grid(std::string_view text, const GridRules& rules, const Location& where) {
  if (has_utf16_bom(text)) {
    throw InputError(where, "the text is UTF-16; save it as UTF-8");
  }
  if (text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos) {
    return parse_grid(replace_all(text, "\r", "\n"), rules, where);
  }
  RowReader reader(rules, text.size());
  int lines_before = 0;
  const auto refuse = [&](const std::optional<CellFault>& fault) {
    if (!fault) return;
    const int line = where.line + (fault->row < 0 ? 0 : lines_before + fault->row);
    throw InputError({where.file, where.line > 0 ? line : 0}, fault->text());
  };
  bool after_blank = false;
  for (text = without_bom(text); !text.empty();) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = reader.content(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!line.empty()) {
      refuse(reader.add(after_blank ? "" : line));
    } else if (reader.grid().rows == 0) {
      ++lines_before;
    } else {
      after_blank = true;
    }
  }
  refuse(shape_fault(reader.grid(), rules));
  return std::move(reader.grid());
}

std::optional<std::string> grid_fault(const Grid& grid, const GridRules& rules) {
  if (Strangers(rules.symbols).any_in(grid.cells)) {
    const int at = static_cast<int>(grid.cells.find_first_not_of(rules.symbols));
    return unknown_symbol(at / grid.columns, at % grid.columns, grid.cells.substr(at, 4), rules).text();
  }
  const auto fault = shape_fault(grid, rules);
  return fault ? std::optional(fault->text()) : std::nullopt;
}

}  // namespace caddie::inline model
