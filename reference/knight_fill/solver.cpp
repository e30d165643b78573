#include "reference/common/flood.hpp"
#include "reference/knight_fill/knight_fill.hpp"

namespace caddie::reference::knight_fill {

std::string solve(const Grid& grid) {
  const Cell from = locate(grid, start);
  Flood flood(grid, space);
  for (const Cell move : moves) flood.start_at(from + move);
  flood.spread<moves>();

  std::string text = render_grid(grid);
  const int line = grid.columns + 1;
  for (int row = 0; row < grid.rows; ++row) flood.paint_row(row, &text[row * line], fill);
  text[from.row * line + from.column] = fill;
  text.pop_back();
  return text;
}

}  // namespace caddie::reference::knight_fill
