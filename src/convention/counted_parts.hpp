#pragma once

#include <string>
#include <vector>

#include "convention/convention.hpp"

namespace caddie::inline convention {

/// What an answer is given beside its code and its input, and pays for as if it were code.
struct CountedPart {
  std::string name;  ///< As `the separator ";"`.
  std::string text;
};

/// The constants, symbols and separators of the arguments that are not the usual ones. Those of the result
/// give the answer nothing.
std::vector<CountedPart> counted_parts(const Convention& convention);

}  // namespace caddie::inline convention
