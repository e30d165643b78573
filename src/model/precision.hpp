#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/grid.hpp"

namespace caddie::inline model {

/// What rounding to doubles along the way may add to a right number, as a share of it.
inline constexpr double arithmetic_error = 1e-12;
/// More digits than this are a whole double's, of which the last differ between right answers.
inline constexpr int most_rounded_digits = 12;

/// How near a number must be: within either error of some number that rounds, or is cut off, to the
/// expected one.
struct Precision {
  double absolute = 1e-6;
  double relative = 1e-6;
  /// Each expected number counts to as many decimal places as it has, within this range.
  std::optional<Range> places;
  std::optional<int> figures;  ///< Each counts to this many significant figures.
  /// The expected numbers that count to their own last digit instead, with how each is written.
  std::map<double, std::string> as_written;
};

/// For expected numbers that are rounded, or that leave no room: only arithmetic may err.
inline Precision no_error() {
  return {.absolute = arithmetic_error, .relative = arithmetic_error};
}

/// The digits of a number as it is written: 0.0250 has 4 places and 3 figures, and 2.5e4 has -3 and 2.
struct Digits {
  int places = 0;
  int figures = 0;
};

/// The text must be one that `read_number` reads.
Digits digits_of(std::string_view number);

/// "to 3 decimal places", "within a relative error of 0.0001".
std::string describe(const Precision& precision);

}  // namespace caddie::inline model
