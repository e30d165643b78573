#include "reference/common/scatter.hpp"
#include "reference/fire_escape/fire_escape.hpp"

namespace caddie::reference::fire_escape {

namespace {

/// A field with no fire yet, and what it takes to open or shut each way out of it.
class Field {
 public:
  Field(Random& random, GridSize size) : random_(random), grid_(Grid::filled(size, wheat)) {
    // On the edge nothing else matters, so that is rare. The centre makes for the longest runs.
    const int margin = random.pick(std::array{0, 1, 1, 1, 2, 2, 3, max_grid_side});
    player_ = random_cell(random, size, margin);
    at(grid_, player_) = player;
    exits_ = exits(grid_, player_);
    random.shuffle(exits_);
  }

  const Grid& grid() const { return grid_; }

  void ignite(Cell cell) {
    if (holds(grid_, cell, wheat)) at(grid_, cell) = fire;
  }

  void ignite_share(int percent) { scatter(random_, grid_, wheat, fire, percent); }

  /// Starts one fire that reaches an exit `delay` seconds after the player, and does not shut exit 0 unless
  /// it is aimed there. Does nothing if no cell will do.
  void race(int exit, int delay) {
    const std::vector<Cell> cells = where(
        [&](Cell cell) { return lateness(cell, exit) == delay && (exit == 0 || lateness(cell, 0) > 0); });
    if (!cells.empty()) ignite(cells[random_.between<std::size_t>(0, cells.size() - 1)]);
  }

  /// Puts out every fire that would shut exit 0.
  void open_first_exit() {
    put(grid_, where([&](Cell cell) { return lateness(cell, 0) <= 0; }), wheat);
  }

  /// Shuts every exit but 0, each with a tie.
  void shut_other_exits() {
    for (int exit = 1; exit < 4; ++exit) race(exit, 0);
  }

  int seconds_to_first_exit() const { return manhattan(player_, exits_[0]); }

 private:
  int lateness(Cell flame, int exit) const {
    return manhattan(flame, exits_[exit]) - manhattan(player_, exits_[exit]);
  }

  template <typename Test>
  std::vector<Cell> where(Test test) const {
    std::vector<Cell> cells;
    for (int row = 0; row < grid_.rows; ++row) {
      for (int column = 0; column < grid_.columns; ++column) {
        if (grid_.at(row, column) != player && test(Cell{row, column})) cells.push_back({row, column});
      }
    }
    return cells;
  }

  Random& random_;
  Grid grid_;
  Cell player_;
  std::array<Cell, 4> exits_;  // In a random order.
};

Grid sparse(Random& random, GridSize size) {
  Field field(random, size);
  for (int left = random.between(0, 16); left > 0; --left) field.ignite(random_cell(random, size));
  return field.grid();
}

Grid dense(Random& random, GridSize size) {
  Field field(random, size);
  field.ignite_share(random.between(15, 100));
  if (random.chance(1, 3)) field.open_first_exit();
  return field.grid();
}

Grid one_way_out(Random& random, GridSize size) {
  Field field(random, size);
  field.ignite_share(random.pick(std::array{0, 0, 3, 20}));
  field.open_first_exit();
  field.shut_other_exits();
  field.race(0, 1);
  return field.grid();
}

Grid tie(Random& random, GridSize size) {
  Field field(random, size);
  field.shut_other_exits();
  field.race(0, random.pick(std::array{0, 0, 1}));
  return field.grid();
}

Grid near_miss(Random& random, GridSize size) {
  Field field(random, size);
  field.ignite_share(random.pick(std::array{5, 30, 100}));
  field.open_first_exit();
  field.shut_other_exits();
  if (random.chance(2, 3)) field.race(0, -random.between(0, field.seconds_to_first_exit()));
  return field.grid();
}

}  // namespace

std::vector<Strategy> strategies() {
  return {
      {"sparse", "up to 16 fires, anywhere", sparse},
      {"dense", "much of the field burns", dense},
      {"one-way-out", "one direction is open, by one second", one_way_out},
      {"tie", "up to four fires, and one second decides", tie},
      {"near-miss", "one way out, most often shut by a single fire", near_miss},
  };
}

}  // namespace caddie::reference::fire_escape
