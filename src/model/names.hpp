#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/result.hpp"

/// How files and reports spell each enumeration. An enumeration joins in by overloading `spellings`.
namespace caddie::inline model {

using Spellings = std::vector<std::string>;  ///< In the order of the enumerators.

inline Spellings spellings(Verdict) {
  return {"accepted",      "wrong-answer",  "time-limit",     "memory-limit", "output-limit",
          "runtime-error", "compile-error", "rule-violation", "unavailable",  "judge-error"};
}
inline Spellings spellings(Cause) {
  return {"unknown", "stack", "numbers", "name", "budget"};
}
inline Spellings spellings(Layout) {
  return {"compact", "spaced", "indented"};
}
inline Spellings spellings(Transform) {
  return {"quarter-turn", "half-turn", "mirror", "flip", "transpose"};
}
inline Spellings spellings(Kind) {
  return {"integer", "float", "boolean", "string", "list", "grid", "any", "fraction"};
}
inline Spellings spellings(Shape) {
  return {"text", "lines", "matrix", "flat", "dict"};
}
inline Spellings spellings(Comparison::Mode) {
  return {"text",     "exact",  "tokens",  "float",    "any-order", "case-insensitive",
          "distinct", "truthy", "checker", "decision", "quine"};
}
inline Spellings spellings(Io) {
  return {"site", "strict", "function", "argv"};
}
inline Spellings spellings(Scoring) {
  return {"bytes", "chars"};
}
inline Spellings spellings(Drawing) {
  return {"squares", "hexagons"};
}

template <typename Enum>
std::string name_of(Enum value) {
  return spellings(value).at(static_cast<std::size_t>(value));
}

/// Takes any letter case. Throws InputError, calling the text an unknown `what`.
template <typename Enum>
Enum parse_name(std::string_view text, const std::string& what, const Location& where = {}) {
  const Spellings known = spellings(Enum{});
  const auto found = std::find(known.begin(), known.end(), lowercase(text));
  if (found == known.end()) {
    throw InputError(where, "unknown " + what + " " + quote(text) + suggestion(text, known));
  }
  return static_cast<Enum>(found - known.begin());
}

}  // namespace caddie::inline model
