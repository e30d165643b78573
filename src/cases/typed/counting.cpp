#include "cases/typed/counting.hpp"

#include <algorithm>
#include <numeric>

namespace caddie::cases {

Count capped_sum(Count left, Count right) {
  return std::min(left + right, vast);
}

Count capped_product(Count left, Count right) {
  Count product = 0;
  return __builtin_mul_overflow(left, right, &product) ? vast : std::min(product, vast);
}

Count capped_power(Count base, Count exponent) {
  if (base <= 1) return exponent == 0 ? 1 : base;
  Count power = 1;
  for (; exponent > 0 && power < vast; --exponent) power = capped_product(power, base);
  return power;
}

Count binomial(Count pool, Count chosen) {
  if (chosen > pool) return 0;
  Count ways = 1;
  for (Count step = 0; step < std::min(chosen, pool - chosen) && ways < vast; ++step) {
    const Count common = std::gcd(ways, step + 1);
    ways = capped_product(ways / common, (pool - step) / ((step + 1) / common));
  }
  return ways;
}

std::vector<Count> nth_combination(Count index, Count chosen) {
  std::vector<Count> numbers;
  for (; chosen > 0; --chosen) {
    Count low = chosen - 1;
    Count high = low + index;
    while (low < high) {
      const Count middle = high - (high - low) / 2;
      if (binomial(middle, chosen) <= index) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    numbers.push_back(low);
    index -= binomial(low, chosen);
  }
  return numbers;
}

}  // namespace caddie::cases
