#include "model/grid.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/text.hpp"

namespace caddie::inline model {

std::string render_grid(const Grid& grid, Layout layout) {
  std::string text;
  text.reserve((grid.cells.size() + grid.rows) * (layout == Layout::compact ? 1 : 2));
  for (int row = 0; row < grid.rows; ++row) {
    if (layout == Layout::compact || grid.columns == 0) {
      text.append(grid.row(row)).push_back('\n');
      continue;
    }
    if (layout == Layout::indented) text.append(row, ' ');
    for (const char cell : grid.row(row)) {
      text.push_back(cell);
      text.push_back(' ');
    }
    text.back() = '\n';
  }
  return text;
}

Grid transformed(const Grid& grid, Transform transform) {
  const bool turns = transform == Transform::quarter_turn || transform == Transform::transpose;
  const bool reverses_rows = transform != Transform::mirror && transform != Transform::transpose;
  const bool reverses_columns = transform == Transform::mirror || transform == Transform::half_turn;
  Grid result = Grid::filled(turns ? GridSize{grid.columns, grid.rows} : grid.size(), ' ');
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const int down = reverses_rows ? grid.rows - 1 - row : row;
      const int across = reverses_columns ? grid.columns - 1 - column : column;
      (turns ? result.at(across, down) : result.at(down, across)) = grid.at(row, column);
    }
  }
  return result;
}

std::string sides_text(GridSize size) {
  return fmt::format("{}x{}", size.rows, size.columns);
}

GridSize parse_grid_size(std::string_view text, const Location& where) {
  const std::string plain = replace_all(lowercase(text), "×", "x");
  const auto sides = split(plain, 'x');
  const auto side = [&](std::size_t index) {
    int length = 0;
    const std::string_view digits = sides.size() == 2 ? trim(sides[index]) : "";
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, length).ptr != end || length < 1 || length > max_grid_side) {
      throw InputError(where,
                       fmt::format("{} is not a size: write rows x columns, each from 1 to {}, as 8x12",
                                   quote(text), max_grid_side));
    }
    return length;
  };
  return {side(0), side(1)};
}

}  // namespace caddie::inline model
