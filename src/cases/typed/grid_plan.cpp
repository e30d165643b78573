#include "cases/typed/grid_plan.hpp"

#include <algorithm>
#include <array>

namespace caddie::cases {
namespace {

constexpr int size_draws = 200;

int clamped(std::int64_t side, const Range& allowed) {
  return static_cast<int>(std::clamp(side, allowed.min, allowed.max));
}

int open_side(int side, const GridRules& rules) {
  return std::max(0, side - 2 * rules.border_thickness);
}

/// One side, from `low` to `high`. `narrow` is the aspect that keeps this side short.
int random_side(Random& random, int low, int high, Aspect aspect, Aspect narrow) {
  const auto from = [&](int least, int most) {
    return random.between(std::clamp(least, low, high), std::clamp(most, low, high));
  };
  if (aspect == Aspect::any) return from(low, high);
  if (aspect == Aspect::tiny) return from(low, low + 4);
  if (aspect == Aspect::ordinary) return from(low + 2, low + 11);
  if (aspect == Aspect::largest) return from(high - 1, high + 1);
  return aspect == narrow ? from(low, low + 2) : from(low + 5, high);
}

std::vector<int> symbol_weights(Random& random, std::size_t symbols, Density density) {
  std::vector<int> weights(symbols, 1);
  if (density == Density::uniform) return weights;
  int others = 0;
  for (std::size_t symbol = 1; symbol < symbols; ++symbol) others += weights[symbol] = random.between(1, 9);
  if (density == Density::sparse) weights[0] = std::max(1, others * random.between(2, 20));
  return weights;
}

}  // namespace

std::optional<GridPlan> plan_grid(const GridRules& rules, GridSize size) {
  if (!rules.rows.contains(size.rows) || !rules.columns.contains(size.columns)) return std::nullopt;
  if (rules.square && size.rows != size.columns) return std::nullopt;
  GridPlan plan{size, std::int64_t{open_side(size.rows, rules)} * open_side(size.columns, rules), {}};
  const std::int64_t border_cells = std::int64_t{size.rows} * size.columns - plan.open_cells;
  Range total;
  for (const char symbol : rules.symbols) {
    Range range{0, plan.open_cells};
    const std::int64_t placed = symbol == rules.border_symbol ? border_cells : 0;
    for (const GridRules::Count& count : rules.counts) {
      if (count.symbol != symbol) continue;
      range = {std::max(range.min, count.range.min - placed), std::min(range.max, count.range.max - placed)};
    }
    if (range.min > range.max) return std::nullopt;
    total = {total.min + range.min, total.max + range.max};
    plan.counts.push_back({symbol, range});
  }
  if (!total.contains(plan.open_cells)) return std::nullopt;
  return plan;
}

Grid bordered(const GridRules& rules, GridSize size, std::string_view open_cells) {
  Grid grid = Grid::filled(size, rules.border_symbol);
  const int edge = rules.border_thickness;
  const auto width = static_cast<std::size_t>(open_side(size.columns, rules));
  for (int row = edge; !open_cells.empty(); ++row, open_cells.remove_prefix(width)) {
    open_cells.copy(&grid.at(row, edge), width);
  }
  return grid;
}

GridSize smallest_sides(const GridRules& rules) {
  const int side = 2 * rules.border_thickness + 1;
  return {clamped(side, rules.rows), clamped(side, rules.columns)};
}

GridSize largest_sides(const GridRules& rules, GridSize limit) {
  const GridSize least = smallest_sides(rules);
  return {std::max(least.rows, clamped(limit.rows, rules.rows)),
          std::max(least.columns, clamped(limit.columns, rules.columns))};
}

std::optional<GridSize> random_size(Random& random, const GridRules& rules, GridSize limit, Aspect aspect) {
  static constexpr std::array mix{Aspect::tiny,     Aspect::tiny,   Aspect::ordinary, Aspect::ordinary,
                                  Aspect::ordinary, Aspect::any,    Aspect::any,      Aspect::thin,
                                  Aspect::wide,     Aspect::largest};
  const GridSize low = smallest_sides(rules);
  const GridSize high = largest_sides(rules, limit);
  for (int draw = 0; draw < size_draws; ++draw) {
    const Aspect drawn = aspect == Aspect::any || draw > size_draws / 2 ? random.pick(mix) : aspect;
    GridSize size;
    size.rows = random_side(random, low.rows, high.rows, drawn, Aspect::wide);
    size.columns = random_side(random, low.columns, high.columns, drawn, Aspect::thin);
    if (rules.square) size.rows = size.columns = std::clamp(size.rows, low.columns, high.columns);
    if (plan_grid(rules, size)) return size;
  }
  return std::nullopt;
}

Grid random_grid(Random& random, const GridRules& rules, const GridPlan& plan, Density density) {
  std::vector<int> weights = symbol_weights(random, plan.counts.size(), density);
  std::vector<std::int64_t> room;
  std::string cells;
  int total = 0;
  for (std::size_t symbol = 0; symbol < weights.size(); ++symbol) {
    const GridRules::Count& count = plan.counts[symbol];
    cells.append(count.range.min, count.symbol);
    room.push_back(count.range.max - count.range.min);
    if (room.back() == 0) weights[symbol] = 0;
    total += weights[symbol];
  }
  while (std::ssize(cells) < plan.open_cells) {
    std::size_t symbol = 0;
    for (int roll = random.between(0, total - 1); roll >= weights[symbol]; ++symbol) roll -= weights[symbol];
    cells += plan.counts[symbol].symbol;
    if (--room[symbol] == 0) total -= std::exchange(weights[symbol], 0);
  }
  random.shuffle(cells);
  return bordered(rules, plan.size, cells);
}

}  // namespace caddie::cases
