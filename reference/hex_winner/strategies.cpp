#include <algorithm>
#include <numeric>
#include "reference/common/maze.hpp"
#include "reference/common/scatter.hpp"
#include "reference/hex_winner/hex_winner.hpp"

namespace caddie::reference::hex_winner {

namespace {

void swap_colours(Grid& board) {
  for (char& cell : board.cells) {
    if (cell != empty) cell = cell == across ? down : across;
  }
}

/// The strategies below are written for X going right. This gives them either player and either direction.
template <Grid (*MakeForX)(Random&, GridSize)>
Grid either_side(Random& random, GridSize size) {
  const bool for_o = random.chance(1, 2);
  Grid board = MakeForX(random, for_o ? GridSize{size.columns, size.rows} : size);
  if (for_o) {
    board = transformed(board, Transform::transpose);
    swap_colours(board);
  }
  return random.chance(1, 2) ? transformed(board, Transform::half_turn) : board;
}

Grid stones(Random& random, GridSize size, int percent) {
  Grid board = Grid::filled(size, empty);
  scatter(random, board, empty, across, percent);
  scatter(random, board, across, down, random.between(35, 65));
  return board;
}

/// From the left edge to the right, drifting up and down and never turning back.
std::vector<Cell> direct_chain(Random& random, GridSize size) {
  std::vector<Cell> chain{{random.between(0, size.rows - 1), 0}};
  while (chain.back().column < size.columns - 1) {
    const Cell next = chain.back() + random.pick(std::array<Cell, 3>{{{-1, 1}, {0, 1}, {1, 0}}});
    if (next.row >= 0 && next.row < size.rows) chain.push_back(next);
  }
  return chain;
}

/// From the left edge to the right, touching each once and with no short cut.
std::vector<Cell> dug_chain(Random& random, GridSize size, Maze::Habit habit) {
  if (size.columns < 3) return direct_chain(random, size);
  Grid ground = Grid::filled(size, empty);
  for (int row = 0; row < size.rows; ++row) ground.at(row, 0) = ground.at(row, size.columns - 1) = down;
  const int anywhere = random.between(0, size.rows - 1);
  const Cell root{random.pick(std::array{0, anywhere, size.rows - 1}), 0};
  const Maze maze(random, ground, empty, root, neighbours, habit);

  std::vector<Cell> ends = maze.cells();
  std::erase_if(ends, [&](Cell cell) { return cell.column != size.columns - 2; });
  if (ends.empty()) return direct_chain(random, size);
  std::vector<Cell> chain = maze.path_to(ends.back());
  chain.push_back(ends.back() + Cell{0, 1});
  return chain;
}

/// From the top left to the right edge, to and fro along every second row or column. Needs three columns.
std::vector<Cell> serpentine(GridSize size, bool level) {
  std::vector<Cell> chain{{0, 0}};
  const int runs = level ? size.rows : size.columns - 2;
  const int length = level ? size.columns - 2 : size.rows;
  for (int run = 0; run < runs; ++run) {
    for (int i = 0; i < (run % 2 == 0 ? length : 1); ++i) {
      const int along = run % 4 == 0 || run % 4 == 3 ? i : length - 1 - i;
      chain.push_back(level ? Cell{run, along + 1} : Cell{along, run + 1});
    }
  }
  const auto last =
      std::find_if(chain.rbegin(), chain.rend(), [&](Cell cell) { return cell.column == size.columns - 2; });
  chain.erase(last.base(), chain.end());
  chain.push_back(chain.back() + Cell{0, 1});
  return chain;
}

/// The chain, with no other X to help it.
Grid alone(Random& random, GridSize size, const std::vector<Cell>& chain) {
  Grid board = Grid::filled(size, empty);
  put(board, chain, across);
  scatter(random, board, empty, down, random.pick(std::array{0, 40, 100}));
  return board;
}

Grid sparse(Random& random, GridSize size) {
  Grid board = stones(random, size, random.between(0, 50));
  if (random.chance(2, 3)) put(board, direct_chain(random, size), across);
  return board;
}

Grid dense(Random& random, GridSize size) {
  return stones(random, size, std::min(100, random.between(85, 105)));
}

Grid last_stone(Random& random, GridSize size) {
  Grid board = Grid::filled(size, empty);
  scatter(random, board, empty, down, random.between(0, 40));
  std::vector<int> order(board.cells.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const auto after = [&](std::size_t turns) {
    Grid played = board;
    for (std::size_t turn = 0; turn < turns; ++turn) played.cells[order[turn]] = across;
    return played;
  };
  std::size_t too_few = 0;
  std::size_t enough = order.size();
  while (enough - too_few > 1) {
    const std::size_t middle = std::midpoint(too_few, enough);
    (solve(after(middle)).front() == across ? enough : too_few) = middle;
  }
  return after(random.chance(2, 3) ? enough : too_few);
}

Grid maze(Random& random, GridSize size) {
  return alone(random, size, dug_chain(random, size, Maze::Habit::wander));
}

Grid winding(Random& random, GridSize size) {
  const int kind = size.columns < 3 ? 0 : random.between(0, 2);
  return alone(random, size,
               kind == 0 ? dug_chain(random, size, Maze::Habit::hug) : serpentine(size, kind == 1));
}

Grid near_miss(Random& random, GridSize size) {
  const std::vector<Cell> chain =
      random.chance(1, 2) ? direct_chain(random, size) : dug_chain(random, size, Maze::Habit::wander);
  Grid board = alone(random, size, chain);
  const Cell anywhere = random.pick(chain);
  const Cell gap = random.pick(std::array{chain.front(), anywhere, anywhere, chain.back()});
  at(board, gap) = random.pick(std::array{empty, down});
  return board;
}

Grid lookalike(Random& random, GridSize size) {
  Grid board = alone(random, size, direct_chain(random, size));
  if (random.chance(1, 2)) return transformed(board, Transform::flip);
  swap_colours(board);
  return board;
}

}  // namespace

std::vector<Strategy> strategies() {
  return {
      {"sparse", "few stones, most often with a direct chain", either_side<sparse>},
      {"dense", "a full or nearly full board", either_side<dense>},
      {"last-stone", "random stones up to the winning one, or one short", either_side<last_stone>},
      {"maze", "a single chain that wanders in every direction", either_side<maze>},
      {"winding", "a single chain that fills the board", either_side<winding>},
      {"near-miss", "a single chain with one stone changed", either_side<near_miss>},
      {"lookalike", "a chain along the wrong diagonal, or between the wrong edges", either_side<lookalike>},
  };
}

}  // namespace caddie::reference::hex_winner
