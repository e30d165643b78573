#include <algorithm>
#include <cmath>
#include <set>

#include "cases/typed/numbers.hpp"
#include "model/fraction.hpp"

namespace caddie::cases {
namespace {

constexpr std::size_t most_simple_fractions = 400;
constexpr std::size_t most_simpler_fractions = 40;
constexpr std::int64_t largest_denominator = 100'000;
/// Numerators that are tried for each denominator, on either side of the number nearest to zero.
constexpr std::int64_t numerators_each_way = 20;

double as_real(const Fraction& fraction) {
  return as_number(fraction).as_double().value_or(0);
}

double size_of_terms(const Value& value) {
  const Fraction fraction = fraction_of(value).value();
  return std::abs(fraction.numerator.as_double().value_or(0)) +
         std::abs(fraction.denominator.as_double().value_or(0));
}

}  // namespace

std::vector<Value> simple_fractions(const Type& type) {
  std::vector<Value> found;
  std::set<std::string> seen;
  const auto offer = [&](const Fraction& fraction) {
    const std::string text = fraction_text(in_lowest_terms(fraction));
    if (seen.insert(text).second && !value_fault(text, type)) found.emplace_back(text);
  };
  double origin = 0;
  if (type.min) origin = std::max(origin, as_real(fraction_of(*type.min).value()));
  if (type.max) origin = std::min(origin, as_real(fraction_of(*type.max).value()));
  // Narrow bounds hold no fraction with a small denominator.
  for (std::int64_t below = 1; below < largest_denominator && found.size() < most_simple_fractions;
       below += 1 + below / numerators_each_way) {
    const std::int64_t middle = std::llround(std::clamp(origin * static_cast<double>(below), -1e18, 1e18));
    for (std::int64_t step = 0; step <= numerators_each_way; ++step) {
      offer({middle + step, below});
      offer({middle - step, below});
    }
  }
  for (const auto& bound : {type.min, type.max}) {
    if (bound) offer(fraction_of(*bound).value());
  }
  std::ranges::stable_sort(found, {}, size_of_terms);
  return found;
}

std::vector<Value> simpler_fractions(const Value& fraction, const Type& type) {
  std::vector<Value> simpler = simple_fractions(type);
  simpler.resize(std::min(simpler.size(), most_simpler_fractions));
  const auto [above, below] = fraction_of(fraction).value();
  const auto offer = [&](const Value& numerator, const Value& denominator) {
    if (const auto other = fraction_of(numerator, denominator))
      simpler.emplace_back(fraction_text(in_lowest_terms(*other)));
  };
  const Type integer{.kind = Kind::integer};
  for (const Value& numerator : simpler_integers(above, integer)) offer(numerator, below);
  for (const Value& denominator : simpler_integers(below, integer)) offer(above, denominator);
  std::erase_if(simpler, [&](const Value& other) { return size_of_terms(other) >= size_of_terms(fraction); });
  return simpler;
}

}  // namespace caddie::cases
