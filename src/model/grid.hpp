#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace caddie::inline model {

/// Both ends are included.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;

  bool contains(std::int64_t value) const { return min <= value && value <= max; }
  bool operator==(const Range&) const = default;
};

/// Of a whole grid, border included.
struct GridSize {
  int rows = 0;
  int columns = 0;

  bool operator==(const GridSize&) const = default;
};

/// A rectangle of one-byte symbols.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::string cells;  ///< Row after row.

  static Grid filled(GridSize size, char symbol) {
    return {size.rows, size.columns, std::string(static_cast<std::size_t>(size.rows) * size.columns, symbol)};
  }

  GridSize size() const { return {rows, columns}; }
  bool contains(int row, int column) const {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }
  char& at(int row, int column) { return cells[row * columns + column]; }
  char at(int row, int column) const { return cells[row * columns + column]; }
  std::string_view row(int index) const {
    return {cells.data() + index * columns, static_cast<std::size_t>(columns)};
  }
  bool operator==(const Grid&) const = default;
};

/// How a grid is written as text.
enum class Layout {
  compact,   ///< Cells side by side.
  spaced,    ///< One space between cells.
  indented,  ///< Spaced, and row r is indented by r spaces: a board of hexagons.
};

inline constexpr int max_grid_side = 4000;

/// What makes a grid valid.
struct GridRules {
  struct Count {
    char symbol = 0;
    Range range;
    bool operator==(const Count&) const = default;
  };

  std::string symbols;  ///< Simplest first: shrinking moves cells towards the first.
  std::vector<Count> counts;
  Range rows{1, 1000};
  Range columns{1, 1000};
  char border_symbol = 0;
  int border_thickness = 0;
  bool square = false;
  Layout layout = Layout::compact;

  bool operator==(const GridRules&) const = default;
};

/// Reads a grid as people save it. Throws InputError naming the row, the column and the rule; its line is
/// `where`'s plus the lines of `text` before the fault.
Grid parse_grid(std::string_view text, const GridRules& rules, const Location& where = {});

/// The first rule that the grid breaks, with its row and column.
std::optional<std::string> grid_fault(const Grid& grid, const GridRules& rules);

/// Every row ends in a newline.
std::string render_grid(const Grid& grid, Layout layout = Layout::compact);

enum class Transform { quarter_turn, half_turn, mirror, flip, transpose };

/// `quarter_turn` is clockwise, `mirror` swaps left and right, and `flip` top and bottom.
Grid transformed(const Grid& grid, Transform transform);

/// "3x4", rows first.
std::string sides_text(GridSize size);

/// Reads "HxW". Throws InputError.
GridSize parse_grid_size(std::string_view text, const Location& where = {});

}  // namespace caddie::inline model
