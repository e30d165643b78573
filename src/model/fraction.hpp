#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/value.hpp"

/// A value of the type `fraction` is the string "a/b", or "a". It keeps its terms: 2/4 is not made 1/2.
namespace caddie::inline model {

struct Fraction {
  Value numerator;        ///< An integer of any size.
  Value denominator = 1;  ///< Likewise, and not zero.

  bool operator==(const Fraction&) const = default;
};

/// An integer, or a fraction as languages print one: `1/2`, `(1/2)`, `1//2`, `(-1) % 2`, `1r2` or
/// `Fraction(1, 2)`.
std::optional<Fraction> read_fraction(std::string_view text);

/// The text with each fraction in it as `a/b`, between two of `quote`. One in quotes already is left.
std::string with_plain_fractions(std::string_view text, std::string_view quote);

/// Nothing unless both are integers, and the second is not zero.
std::optional<Fraction> fraction_of(const Value& numerator, const Value& denominator);

/// Of a string, an integer, or a driver's {"$fraction": [a, b]}.
std::optional<Fraction> fraction_of(const Value& value);

/// "a/b", or "a" where b is 1.
std::string fraction_text(const Fraction& fraction);

/// With the sign on the numerator.
Fraction in_lowest_terms(const Fraction& fraction);

/// An integer if it is whole, and else the nearest double.
Value as_number(const Fraction& fraction);

/// Below, at or above zero.
int compare_fractions(const Fraction& left, const Fraction& right);

}  // namespace caddie::inline model
