#pragma once

#include <vector>

#include "cases/typed/counting.hpp"
#include "model/random.hpp"
#include "model/type.hpp"

/// Integers of any size, floats and fractions, within a type's bounds.
namespace caddie::cases {

/// Which of a type's values a random one leans to.
enum class Taste { small, ordinary, boundary, large };

/// The allowed integer nearest to zero.
Value simplest_integer(const Type& type);
Value shifted_integer(const Value& integer, std::int64_t by);
/// Integers nearer to the simplest, boldest step first.
std::vector<Value> simpler_integers(const Value& integer, const Type& type);

double simplest_float(const Type& type);
/// Floats with fewer decimals or nearer to the simplest. Some may break the bounds.
std::vector<Value> simpler_floats(double number, const Type& type);

/// Some hundreds at most, in lowest terms, smallest terms first. There is at least one.
std::vector<Value> simple_fractions(const Type& type);
/// Fractions with smaller terms. Some may break the bounds.
std::vector<Value> simpler_fractions(const Value& fraction, const Type& type);

// For these the type must have both bounds.
Count count_integers(const Type& type);
Value random_integer(Random& random, const Type& type, Taste taste);
/// The bounds, then the point halfway, then the quarters, and so on.
double nth_float(const Type& type, Count index);
double random_float(Random& random, const Type& type, Taste taste);

}  // namespace caddie::cases
