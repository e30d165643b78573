#pragma once

#include <cstdint>
#include <vector>

/// Arithmetic on the sizes of sets of inputs. Every result stops growing at `vast`.
namespace caddie::cases {

using Count = std::uint64_t;

/// More than can ever be tried.
inline constexpr Count vast = Count{1} << 62;

Count capped_sum(Count left, Count right);
Count capped_product(Count left, Count right);
Count capped_power(Count base, Count exponent);
Count binomial(Count pool, Count chosen);

/// The `index`th way to choose that many different numbers, largest first. The first `binomial(n, chosen)`
/// ways use only numbers below n.
std::vector<Count> nth_combination(Count index, Count chosen);

/// Takes the lowest digit, in that base, off `index`.
inline Count take_digit(Count& index, Count base) {
  const Count digit = index % base;
  index /= base;
  return digit;
}

}  // namespace caddie::cases
