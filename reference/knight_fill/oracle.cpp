#include "reference/knight_fill/knight_fill.hpp"

namespace caddie::reference::knight_fill {

// One cell at a time. It shares no table with the solver: a knight's move is any step of length √5.
std::string oracle(const Grid& grid) {
  Grid filled = grid;
  std::vector<Cell> pending{locate(grid, start)};
  at(filled, pending.back()) = fill;
  while (!pending.empty()) {
    const Cell from = pending.back();
    pending.pop_back();
    for (int down = -2; down <= 2; ++down) {
      for (int right = -2; right <= 2; ++right) {
        const Cell to = from + Cell{down, right};
        if (down * down + right * right != 5 || !holds(filled, to, space)) continue;
        at(filled, to) = fill;
        pending.push_back(to);
      }
    }
  }
  std::string text = render_grid(filled);
  text.pop_back();
  return text;
}

}  // namespace caddie::reference::knight_fill
