#include "reference/fire_escape/fire_escape.hpp"
#include "reference/common/scatter.hpp"

namespace caddie::fire_escape {

namespace {

Grid sparse(Random& random, GridSize size) {
  Grid field = Grid::filled(size, wheat);
  for (int left = random.between(0, 9); left > 0; --left) at(field, random_cell(random, size)) = fire;
  at(field, random_cell(random, size, 1)) = player;
  return field;
}

Grid dense(Random& random, GridSize size) {
  Grid field = Grid::filled(size, wheat);
  scatter(random, field, wheat, fire, random.between(15, 90));
  at(field, random_cell(random, size)) = player;
  return field;
}

}  // namespace

std::vector<Strategy> strategies() {
  return {{"sparse", "a few fires anywhere", sparse}, {"dense", "much of the field burns", dense}};
}

}  // namespace caddie::fire_escape
