#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "base/digest.hpp"
#include "reference/builtins.hpp"

namespace caddie {
namespace {

Grid make(std::string_view id, std::string_view name, int seed, GridSize size) {
  Random random(seed);
  for (const Strategy& strategy : reference::find_builtin(id)->strategies) {
    if (strategy.name == name) return strategy.make(random, size);
  }
  ADD_FAILURE() << id << " has no strategy " << name;
  return {};
}

void expect_valid(const Builtin& builtin, const Strategy& strategy, int seed, GridSize size) {
  SCOPED_TRACE(testing::Message() << builtin.id << ' ' << strategy.name << ' ' << size.rows << 'x'
                                  << size.columns << ", seed " << seed);
  const Grid grid = make(builtin.id, strategy.name, seed, size);
  ASSERT_TRUE(grid.size() == size);
  ASSERT_EQ(grid_fault(grid, builtin.rules).value_or(""), "");
  EXPECT_TRUE(builtin.solve(grid) == builtin.oracle(grid));
}

TEST(Strategy, IsValidAtEverySmallSize) {
  for (const Builtin& builtin : reference::builtins()) {
    const int least = builtin.rules.rows.min;
    for (const Strategy& strategy : builtin.strategies) {
      for (int seed = 0; seed < 36 * 10; ++seed) {
        expect_valid(builtin, strategy, seed, {least + seed % 6, least + seed / 6 % 6});
      }
    }
  }
}

TEST(Strategy, IsValidAtTheExtremes) {
  for (const Builtin& builtin : reference::builtins()) {
    const int least = builtin.rules.rows.min;
    const int most = builtin.rules.rows.max;
    for (const Strategy& strategy : builtin.strategies) {
      for (const GridSize size : {GridSize{least, most}, {most, least}, {least + 2, most}, {most, most}}) {
        expect_valid(builtin, strategy, 1, size);
      }
    }
  }
}

// Stored recipes depend on these bytes. If one changes on purpose, the scale tiers need new digests.
TEST(Strategy, GivesTheSameBytesOnEveryPlatform) {
  const std::map<std::string, std::string> pinned{
      {"fire-escape dense", "e7300ffe4384"},       {"fire-escape near-miss", "00b8367d4c7a"},
      {"fire-escape one-way-out", "6248871eb9b2"}, {"fire-escape sparse", "d7750458b5ca"},
      {"fire-escape tie", "26072c8c29ec"},         {"hex-winner dense", "f8961cad53f3"},
      {"hex-winner last-stone", "b3dffe361a3e"},   {"hex-winner lookalike", "00ff4368620d"},
      {"hex-winner maze", "ab85d9c326a6"},         {"hex-winner near-miss", "a8369620290c"},
      {"hex-winner sparse", "bd7a39cfc770"},       {"hex-winner winding", "e7d7f99acce6"},
      {"knight-fill dense", "28f13ac98ad0"},       {"knight-fill maze", "339cfbdeaf2e"},
      {"knight-fill near-miss", "899ddec4d9a8"},   {"knight-fill one-way-out", "858035c21f71"},
      {"knight-fill rooms", "a8110fb518f6"},       {"knight-fill sparse", "7eb365767e92"},
      {"knight-fill winding", "7b6ea2b9c2e7"},
  };
  std::map<std::string, std::string> made;
  for (const Builtin& builtin : reference::builtins()) {
    for (const Strategy& strategy : builtin.strategies) {
      std::string cells;
      for (int seed = 0; seed < 30; ++seed) cells += make(builtin.id, strategy.name, seed, {17, 23}).cells;
      made[std::string(builtin.id) + " " + std::string(strategy.name)] = digest_of(cells).substr(0, 12);
    }
  }
  EXPECT_EQ(made, pinned);
}

TEST(Strategy, MixGivesEachOutcomeAFifthOfTheTime) {
  for (const auto& [id, outcomes] : {std::pair{"fire-escape", 2U}, {"hex-winner", 3U}}) {
    const Builtin& builtin = *reference::find_builtin(id);
    std::map<std::string, int> counts;
    Random random(1);
    for (int i = 0; i < 1000; ++i)
      ++counts[builtin.solve(random.pick(builtin.strategies).make(random, {12, 12}))];
    EXPECT_EQ(counts.size(), outcomes);
    for (const auto& [output, count] : counts) EXPECT_GE(count, 200) << output;
  }
}

TEST(Strategy, OneWayOutIsOpenAndAWindingChainWins) {
  for (int seed = 0; seed < 100; ++seed) {
    EXPECT_EQ(
        reference::find_builtin("fire-escape")->solve(make("fire-escape", "one-way-out", seed, {9, 14})),
        "survive");
    EXPECT_NE(reference::find_builtin("hex-winner")->solve(make("hex-winner", "winding", seed, {9, 14})),
              "none");
  }
}

TEST(Strategy, WindingCorridorIsLongAndHasNoBranchOrShortCut) {
  for (int seed = 0; seed < 20; ++seed) {
    const Grid grid = make("knight-fill", "winding", seed, {28, 28});
    std::vector<int> open;
    for (int index = 0; index < 28 * 28; ++index) {
      if (grid.cells[index] != '#') open.push_back(index);
    }
    std::map<long, std::size_t> cells_by_moves;
    for (const int from : open) {
      ++cells_by_moves[std::count_if(open.begin(), open.end(), [&](int to) {
        return std::abs((from / 28 - to / 28) * (from % 28 - to % 28)) == 2;
      })];
    }
    EXPECT_GT(open.size(), 100U);
    EXPECT_EQ(cells_by_moves, (std::map<long, std::size_t>{{1, 2}, {2, open.size() - 2}}));
    EXPECT_EQ(reference::find_builtin("knight-fill")->solve(grid).find(' '), std::string::npos);
  }
}

}  // namespace
}  // namespace caddie
