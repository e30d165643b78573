#pragma once

#include <span>
#include <vector>

#include "model/random.hpp"
#include "reference/common/cell.hpp"

namespace caddie::reference {

/// A tree of cells in which a step joins only a parent and its child, so no path has a short cut.
class Maze {
 public:
  /// Which way to dig, where there is a choice.
  enum class Habit {
    wander,  ///< Any.
    sweep,   ///< By one order of preference, which makes long runs to and fro.
    hug,     ///< Where it spoils the fewest cells, which packs the path tightly.
  };

  /// Digs depth first from `root`, which may hold anything, through the cells that hold `soil`.
  Maze(Random& random, const Grid& ground, char soil, Cell root, std::span<const Cell> steps, Habit habit);

  /// Shallowest first, starting with the root.
  const std::vector<Cell>& cells() const { return cells_; }

  /// From the root to one of the maze's cells.
  std::vector<Cell> path_to(Cell end) const;

 private:
  int index(Cell cell) const { return cell.row * columns_ + cell.column; }

  int columns_;
  std::vector<Cell> cells_;
  std::vector<Cell> parents_;
};

}  // namespace caddie::reference
