#include "reference/fire_escape/fire_escape.hpp"

namespace caddie::reference::fire_escape {

namespace {

/// Marks and returns the neighbours of `front` that hold neither fire nor the mark.
std::vector<Cell> advance(Grid& field, const std::vector<Cell>& front, char mark) {
  std::vector<Cell> next;
  for (const Cell cell : front) {
    for (const Cell step : orthogonal_steps) {
      const Cell to = cell + step;
      if (!contains(field, to) || at(field, to) == fire || at(field, to) == mark) continue;
      at(field, to) = mark;
      next.push_back(to);
    }
  }
  return next;
}

}  // namespace

// Plays every second out, following every cell where the player could be.
std::string oracle(const Grid& grid) {
  Grid field = grid;
  std::vector<Cell> flames;
  for (std::size_t index = 0; index < field.cells.size(); ++index) {
    if (field.cells[index] == fire) flames.push_back(cell_at(field, index));
  }
  std::vector<Cell> places{locate(field, player)};
  while (!places.empty()) {
    for (const Cell place : places) {
      for (const Cell step : orthogonal_steps) {
        if (!contains(field, place + step)) return "survive";
      }
    }
    flames = advance(field, flames, fire);
    places = advance(field, places, player);
  }
  return "die";
}

}  // namespace caddie::reference::fire_escape
