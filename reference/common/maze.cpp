#include "reference/common/maze.hpp"

#include <algorithm>
#include <optional>

namespace caddie::reference {
namespace {

/// What the digger knows of each cell.
constexpr char untouched = 0;
constexpr char beside_one = 1;  // Next to exactly one dug cell: the only kind that may be dug.
constexpr char closed = 2;

void dig(Grid& states, Cell cell, std::span<const Cell> steps) {
  at(states, cell) = closed;
  for (const Cell step : steps) {
    if (contains(states, cell + step) && at(states, cell + step) != closed) ++at(states, cell + step);
  }
}

/// The untouched cells that digging here would touch. A dead end counts as the worst.
int spoilage(const Grid& states, Cell cell, std::span<const Cell> steps) {
  int count = 0;
  for (const Cell step : steps) count += holds(states, cell + step, untouched) ? 1 : 0;
  return count > 0 ? count : static_cast<int>(steps.size());
}

std::optional<Cell> choose(const Grid& states, Cell from, std::span<const Cell> steps, Maze::Habit habit) {
  std::optional<Cell> best;
  int least = 0;
  for (const Cell step : steps) {
    const Cell to = from + step;
    if (!holds(states, to, beside_one)) continue;
    if (habit != Maze::Habit::hug) return to;
    const int spoiled = spoilage(states, to, steps);
    if (!best || spoiled < least) {
      best = to;
      least = spoiled;
    }
  }
  return best;
}

}  // namespace

Maze::Maze(Random& random, const Grid& ground, char soil, Cell root, std::span<const Cell> steps, Habit habit)
    : columns_(ground.columns), parents_(ground.cells.size()) {
  Grid states = ground;
  for (char& cell : states.cells) cell = cell == soil ? untouched : closed;
  std::vector<Cell> order(steps.begin(), steps.end());
  random.shuffle(order);

  std::vector<int> depths(ground.cells.size());
  std::vector<Cell> trail{root};
  cells_.push_back(root);
  dig(states, root, order);
  while (!trail.empty()) {
    if (habit == Habit::wander) random.shuffle(order);
    const std::optional<Cell> next = choose(states, trail.back(), order, habit);
    if (!next) {
      trail.pop_back();
      continue;
    }
    dig(states, *next, order);
    parents_[index(*next)] = trail.back();
    depths[index(*next)] = static_cast<int>(trail.size());
    trail.push_back(*next);
    cells_.push_back(*next);
  }
  std::stable_sort(cells_.begin(), cells_.end(),
                   [&](Cell one, Cell other) { return depths[index(one)] < depths[index(other)]; });
}

std::vector<Cell> Maze::path_to(Cell end) const {
  std::vector<Cell> path{end};
  while (path.back() != cells_.front()) path.push_back(parents_[index(path.back())]);
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace caddie::reference
