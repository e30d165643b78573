#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "cases/typed/numbers.hpp"

namespace caddie::cases {
namespace {

constexpr std::array decimal_scales{1.0, 10.0, 100.0, 1e3, 1e6};

double bound(const std::optional<Value>& declared, double otherwise) {
  return declared ? declared->as_double().value_or(otherwise) : otherwise;
}
double lowest(const Type& type) {
  return bound(type.min, std::numeric_limits<double>::lowest());
}
double highest(const Type& type) {
  return bound(type.max, std::numeric_limits<double>::max());
}

/// Adding zero turns -0 into 0.
double within(const Type& type, double number) {
  return std::clamp(number, lowest(type), highest(type)) + 0.0;
}

/// An explicit fma rounds the same on every platform, where a compiler may or may not fuse `a * b + c`.
double between(const Type& type, double share) {
  return within(type, std::fma(highest(type), share, lowest(type) * (1 - share)));
}

}  // namespace

double simplest_float(const Type& type) {
  return within(type, 0);
}

std::vector<Value> simpler_floats(double number, const Type& type) {
  const double origin = simplest_float(type);
  if (number == origin) return {};
  std::vector<Value> simpler{origin};
  const auto offer = [&](double other) {
    if (std::abs(other) < std::abs(number)) simpler.emplace_back(other + 0.0);
  };
  if (number < 0) simpler.emplace_back(-number);
  for (const double scale : decimal_scales) offer(std::trunc(number * scale) / scale);
  const double whole = std::trunc(number);
  for (double step = std::trunc(whole / 2); step != 0 && number - step != number;
       step = std::trunc(step / 2)) {
    offer(number - step);
  }
  if (std::abs(whole) == 1) offer(number - whole);
  return simpler;
}

double nth_float(const Type& type, Count index) {
  if (index < 2) return index == 0 ? lowest(type) : highest(type);
  double share = 0;
  int place = 0;
  for (Count bits = index - 1; bits != 0; bits /= 2)
    share += std::ldexp(static_cast<double>(bits % 2), --place);
  return between(type, share);
}

double random_float(Random& random, const Type& type, Taste taste) {
  if (taste == Taste::small) return within(type, simplest_float(type) + random.between(-12, 12) / 4.0);
  if (taste == Taste::boundary) {
    return within(type, random.pick(std::array{lowest(type), highest(type), 0.0, 1.0, -1.0, 0.5, -0.5, 1.5,
                                               2.5, 0.1, 0.001, -0.001}));
  }
  const double number = between(type, std::ldexp(static_cast<double>(random.next() >> 11), -53));
  const double scale = random.pick(decimal_scales);
  const double rounded = std::round(number * scale) / scale;
  return within(type, rounded) == rounded ? rounded + 0.0 : number;
}

}  // namespace caddie::cases
