#include <algorithm>
#include <numeric>

#include "cases/typed/space.hpp"

namespace caddie::cases {
namespace {

/// Numbers the ways to fill the open cells: each symbol with a count takes its cells in turn, and the other
/// symbols share what is left. No invalid grid is ever made.
class Fillings {
 public:
  explicit Fillings(const GridPlan& plan) : cells_(plan.open_cells) {
    for (const GridRules::Count& count : plan.counts) {
      if (count.range == Range{0, cells_}) {
        free_ += count.symbol;
      } else {
        counted_.push_back(count);
      }
    }
  }

  Count size() const { return ways(0, cells_); }

  std::string at(Count index) const {
    std::string cells(cells_, '\0');
    std::vector<std::size_t> empty(cells_);
    std::iota(empty.begin(), empty.end(), 0);
    for (std::size_t symbol = 0; symbol < counted_.size(); ++symbol) {
      const std::int64_t left = std::ssize(empty);
      std::int64_t taken = takes(symbol, left).min;
      for (; index >= ways_taking(symbol, left, taken); ++taken) index -= ways_taking(symbol, left, taken);
      for (const Count place : nth_combination(take_digit(index, binomial(left, taken)), taken)) {
        cells[empty[place]] = counted_[symbol].symbol;
        empty.erase(empty.begin() + static_cast<std::ptrdiff_t>(place));
      }
    }
    for (const std::size_t cell : empty) cells[cell] = free_[take_digit(index, free_.size())];
    return cells;
  }

 private:
  /// How many of the cells a symbol can take so that the later ones can fill the rest.
  Range takes(std::size_t symbol, std::int64_t cells) const {
    Range later{0, free_.empty() ? 0 : cells};
    for (std::size_t other = symbol + 1; other < counted_.size(); ++other) {
      later = {later.min + counted_[other].range.min, later.max + counted_[other].range.max};
    }
    const Range& own = counted_[symbol].range;
    return {std::max(own.min, cells - later.max), std::min(own.max, cells - later.min)};
  }

  Count ways_taking(std::size_t symbol, std::int64_t cells, std::int64_t taken) const {
    return capped_product(binomial(cells, taken), ways(symbol + 1, cells - taken));
  }

  Count ways(std::size_t symbol, std::int64_t cells) const {
    if (symbol == counted_.size()) return capped_power(free_.size(), cells);
    const Range range = takes(symbol, cells);
    Count total = 0;
    for (std::int64_t taken = range.min; taken <= range.max && total < vast; ++taken) {
      total = capped_sum(total, ways_taking(symbol, cells, taken));
    }
    return total;
  }

  std::int64_t cells_;
  std::vector<GridRules::Count> counted_;
  std::string free_;
};

}  // namespace

Space space_of(const GridRules& rules, const GridPlan& plan) {
  const Fillings fillings(plan);
  return {fillings.size(), [fillings, rules, size = plan.size](Count index) {
            return Value(bordered(rules, size, fillings.at(index)));
          }};
}

}  // namespace caddie::cases
