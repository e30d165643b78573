#include <numeric>
#include "reference/hex_winner/hex_winner.hpp"

namespace caddie::reference::hex_winner {

namespace {

/// Disjoint sets.
class Groups {
 public:
  explicit Groups(int count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  int find(int item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }

  void join(int one, int other) {
    const int root = find(one);
    parents_[root] = find(other);
  }

 private:
  std::vector<int> parents_;
};

}  // namespace

// Groups touching stones of one colour, with each edge as one more stone.
std::string oracle(const Grid& grid) {
  const int left = grid.rows * grid.columns;
  const int right = left + 1;
  const int top = left + 2;
  const int bottom = left + 3;
  Groups groups(left + 4);
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const char stone = grid.at(row, column);
      const int index = row * grid.columns + column;
      if (holds(grid, {row, column - 1}, stone)) groups.join(index, index - 1);
      if (holds(grid, {row - 1, column}, stone)) groups.join(index, index - grid.columns);
      if (holds(grid, {row - 1, column + 1}, stone)) groups.join(index, index - grid.columns + 1);
      if (stone == across && column == 0) groups.join(index, left);
      if (stone == across && column == grid.columns - 1) groups.join(index, right);
      if (stone == down && row == 0) groups.join(index, top);
      if (stone == down && row == grid.rows - 1) groups.join(index, bottom);
    }
  }
  if (groups.find(top) == groups.find(bottom)) return {down};
  if (groups.find(left) == groups.find(right)) return {across};
  return "none";
}

}  // namespace caddie::reference::hex_winner
