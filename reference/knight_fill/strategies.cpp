#include <algorithm>
#include "reference/common/maze.hpp"
#include "reference/common/scatter.hpp"
#include "reference/knight_fill/knight_fill.hpp"

namespace caddie::reference::knight_fill {

namespace {

/// The strategies below make only the playing area, and this puts the wall around it.
template <Grid (*MakeArea)(Random&, GridSize)>
Grid walled(Random& random, GridSize size) {
  const Grid area = MakeArea(random, {size.rows - 2 * border, size.columns - 2 * border});
  Grid grid = Grid::filled(size, wall);
  for (int row = 0; row < area.rows; ++row) area.row(row).copy(&grid.at(row + border, border), area.columns);
  return grid;
}

Grid speckled(Random& random, GridSize size, int percent) {
  Grid area = Grid::filled(size, space);
  scatter(random, area, space, wall, percent);
  at(area, random_cell(random, size)) = start;
  return area;
}

Grid sparse(Random& random, GridSize size) {
  return speckled(random, size, random.between(0, 30));
}

Grid dense(Random& random, GridSize size) {
  return speckled(random, size, random.between(45, 80));
}

Grid one_way_out(Random& random, GridSize size) {
  Grid area = speckled(random, size, random.between(0, 50));
  const Cell from = locate(area, start);
  std::vector<Cell> landings;
  for (const Cell move : moves) {
    if (contains(area, from + move)) landings.push_back(from + move);
  }
  put(area, landings, wall);
  if (!landings.empty() && random.chance(2, 3)) at(area, random.pick(landings)) = space;
  return area;
}

Grid rooms(Random& random, GridSize size) {
  Grid area = Grid::filled(size, space);
  for (int left = random.between(1, 6); left > 0; --left) {
    const Cell corner = random_cell(random, size);
    const int thickness = random.between(1, 3);
    const bool level = random.chance(1, 2);
    for (int row = 0; row < size.rows; ++row) {
      for (int column = 0; column < size.columns; ++column) {
        const int depth = level ? row - corner.row : column - corner.column;
        if (depth >= 0 && depth < thickness) area.at(row, column) = wall;
      }
    }
  }
  scatter(random, area, wall, space, random.between(0, 4));
  at(area, random_cell(random, size)) = start;
  return area;
}

Maze dig(Random& random, GridSize size, Maze::Habit habit) {
  const Cell root = random_cell(random, size);
  return {random, Grid::filled(size, wall), wall, root, moves, habit};
}

/// Starts on the first of the cells.
Grid opened(GridSize size, const std::vector<Cell>& cells) {
  Grid area = Grid::filled(size, wall);
  put(area, cells, space);
  at(area, cells.front()) = start;
  return area;
}

Grid maze(Random& random, GridSize size) {
  return opened(size, dig(random, size, Maze::Habit::wander).cells());
}

std::vector<Cell> long_path(Random& random, GridSize size) {
  std::vector<Cell> longest;
  for (const Maze::Habit habit : {Maze::Habit::sweep, Maze::Habit::hug, Maze::Habit::hug}) {
    const Maze dug = dig(random, size, habit);
    std::vector<Cell> path = dug.path_to(dug.cells().back());
    if (path.size() > longest.size()) longest = std::move(path);
  }
  if (random.chance(1, 2)) std::reverse(longest.begin(), longest.end());
  return longest;
}

Grid winding(Random& random, GridSize size) {
  return opened(size, long_path(random, size));
}

Grid near_miss(Random& random, GridSize size) {
  const std::vector<Cell> path = long_path(random, size);
  Grid area = opened(size, path);
  if (path.size() > 1) at(area, path[random.between<std::size_t>(1, path.size() - 1)]) = wall;
  return area;
}

}  // namespace

std::vector<Strategy> strategies() {
  return {
      {"sparse", "few walls", walled<sparse>},
      {"dense", "mostly walls", walled<dense>},
      {"one-way-out", "the start has one move, or none", walled<one_way_out>},
      {"rooms", "straight walls, one to three cells thick", walled<rooms>},
      {"maze", "one route to each space", walled<maze>},
      {"winding", "one long corridor of knight's moves", walled<winding>},
      {"near-miss", "a long corridor with one cell walled up", walled<near_miss>},
  };
}

}  // namespace caddie::reference::knight_fill
