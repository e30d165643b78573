#include "reference/hex_winner/hex_winner.hpp"
#include "reference/common/scatter.hpp"

namespace caddie::hex_winner {

namespace {

Grid stones(Random& random, GridSize size, int percent) {
  Grid board = Grid::filled(size, empty);
  scatter(random, board, empty, across, percent);
  scatter(random, board, across, down, random.between(20, 80));
  return board;
}

Grid sparse(Random& random, GridSize size) {
  return stones(random, size, random.between(20, 60));
}

Grid dense(Random& random, GridSize size) {
  return stones(random, size, random.between(80, 100));
}

}  // namespace

std::vector<Strategy> strategies() {
  return {{"sparse", "few stones", sparse}, {"dense", "a nearly full board", dense}};
}

}  // namespace caddie::hex_winner
