#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "model/grid.hpp"

namespace caddie::reference {

/// A place on a grid, or a step from one place to another.
struct Cell {
  int row = 0;
  int column = 0;

  constexpr Cell operator+(Cell step) const { return {row + step.row, column + step.column}; }
  bool operator==(const Cell&) const = default;
};

inline constexpr std::array<Cell, 4> orthogonal_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline int manhattan(Cell from, Cell to) {
  return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

inline bool contains(const Grid& grid, Cell cell) {
  return grid.contains(cell.row, cell.column);
}

inline char& at(Grid& grid, Cell cell) {
  return grid.at(cell.row, cell.column);
}

inline void put(Grid& grid, const std::vector<Cell>& cells, char symbol) {
  for (const Cell cell : cells) at(grid, cell) = symbol;
}

/// False off the grid.
inline bool holds(const Grid& grid, Cell cell, char symbol) {
  return contains(grid, cell) && grid.at(cell.row, cell.column) == symbol;
}

inline Cell cell_at(const Grid& grid, std::size_t index) {
  return {static_cast<int>(index) / grid.columns, static_cast<int>(index) % grid.columns};
}

/// The first cell that holds the symbol, which must occur.
inline Cell locate(const Grid& grid, char symbol) {
  return cell_at(grid, grid.cells.find(symbol));
}

}  // namespace caddie::reference
