#include <gtest/gtest.h>

#include <algorithm>

#include "reference/builtins.hpp"

namespace caddie {
namespace {

Grid grid_of(const std::vector<std::string>& rows) {
  Grid grid{static_cast<int>(rows.size()), static_cast<int>(rows.front().size()), ""};
  for (const std::string& row : rows) grid.cells += row;
  return grid;
}

/// Steps to the next filling of the places, like an odometer. False once it is back at the first.
bool advance(Grid& grid, const std::vector<int>& places, const std::string& symbols) {
  for (const int place : places) {
    const std::size_t next = (symbols.find(grid.cells[place]) + 1) % symbols.size();
    grid.cells[place] = symbols[next];
    if (next != 0) return true;
  }
  return false;
}

/// Compares solver and oracle on every input with a playing area of that size, and counts the inputs.
long compare_all(const Builtin& builtin, GridSize area) {
  const GridRules& rules = builtin.rules;
  const int border = rules.border_thickness;
  const char marker = rules.counts.empty() ? '\0' : rules.counts.front().symbol;
  std::string symbols = rules.symbols;
  std::erase(symbols, marker);

  Grid grid = Grid::filled({area.rows + 2 * border, area.columns + 2 * border}, rules.border_symbol);
  std::vector<int> inside(area.rows * area.columns);
  for (int i = 0; i < area.rows * area.columns; ++i) {
    inside[i] = (i / area.columns + border) * grid.columns + i % area.columns + border;
  }
  long compared = 0;
  for (const int marked : marker != '\0' ? inside : std::vector{-1}) {
    std::vector<int> places = inside;
    std::erase(places, marked);
    for (const int place : inside) grid.cells[place] = place == marked ? marker : symbols.front();
    do {
      if (builtin.solve(grid) != builtin.oracle(grid)) {
        ADD_FAILURE() << builtin.id << " disagrees with its oracle on\n" << render_grid(grid);
        return compared;
      }
      ++compared;
    } while (advance(grid, places, symbols));
  }
  return compared;
}

long compare_all_up_to(std::string_view id, int cells) {
  long compared = 0;
  for (int rows = 1; rows <= cells; ++rows) {
    for (int columns = 1; rows * columns <= cells; ++columns) {
      compared += compare_all(*reference::find_builtin(id), {rows, columns});
    }
  }
  return compared;
}

TEST(Solver, AgreesWithItsOracleOnEverySmallInput) {
  EXPECT_EQ(compare_all_up_to("fire-escape", 12), 203'425);
  EXPECT_EQ(compare_all(*reference::find_builtin("fire-escape"), {4, 4}), 524'288);
  EXPECT_EQ(compare_all_up_to("knight-fill", 12), 203'425);
  EXPECT_EQ(compare_all_up_to("hex-winner", 10), 329'583);
}

TEST(Solver, AgreesWithItsOracleOnRandomInputs) {
  for (const Builtin& builtin : reference::builtins()) {
    for (const Strategy& strategy : builtin.strategies) {
      for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const int rows = random.between<int>(builtin.rules.rows.min, 44);
        const int columns = random.between<int>(builtin.rules.columns.min, 44);
        const Grid grid = strategy.make(random, {rows, columns});
        ASSERT_EQ(builtin.solve(grid), builtin.oracle(grid)) << render_grid(grid);
      }
    }
  }
}

TEST(Solver, GivesKnownOutputs) {
  struct Known {
    std::string id;
    std::vector<std::string> rows;
    std::string output;
  };
  const std::vector<Known> table{
      {"fire-escape", {"O"}, "survive"},
      {"fire-escape", {"FFF", "FOF", "F.F"}, "die"},
      {"fire-escape", {"FFF", ".OF", "..F"}, "die"},
      {"fire-escape", {".FF", ".OF", "..F"}, "survive"},
      {"hex-winner", {"."}, "none"},
      {"hex-winner", {".X", "X."}, "X"},
      {"hex-winner", {"X.", ".X"}, "none"},
      {"hex-winner", {"XOX"}, "O"},
      {"knight-fill",
       {"#######", "#######", "##x# ##", "## # ##", "#######", "#######"},
       "#######\n#######\n##@# ##\n## #@##\n#######\n#######"},
  };
  for (const Known& known : table) {
    const Grid grid = grid_of(known.rows);
    EXPECT_EQ(reference::find_builtin(known.id)->solve(grid), known.output) << render_grid(grid);
    EXPECT_EQ(reference::find_builtin(known.id)->oracle(grid), known.output) << render_grid(grid);
  }
}

TEST(Builtins, AreFoundOnlyByTheirIds) {
  for (const Builtin& builtin : reference::builtins())
    EXPECT_EQ(reference::find_builtin(builtin.id), &builtin);
  EXPECT_EQ(reference::find_builtin("fire"), nullptr);
}

}  // namespace
}  // namespace caddie
