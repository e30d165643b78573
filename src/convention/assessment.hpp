#pragma once

#include <string>

#include "base/text.hpp"
#include "model/cause.hpp"
#include "model/value.hpp"

namespace caddie::inline convention {

/// One result, held against one case. The texts are set only if it is wrong.
struct Assessment {
  bool right = false;
  bool needs_liberty = false;  ///< It is right only by a comparison that was read from a pasted question.
  double closeness = 0;        ///< Of a wrong output: the share of its cells or lines that are right.
  std::string actual;          ///< What it means, in the challenge's terms.
  std::string gave;            ///< The answer's own words, if they differ.
  std::string note;
  std::string obstacle;          ///< Why the case says nothing of the answer, if so.
  bool is_out_of_reach = false;  ///< The obstacle is only that the term is far on.
  bool is_well_formed = false;   ///< Though wrong, it is an output of the right kind.
  Cause cause = Cause::unknown;  ///< Of the wrong output, or of the obstacle.
};

inline bool is_nothing(const Value& output) {
  const auto* text = output.get<std::string>();
  return output.is_null() || (text != nullptr && trim(*text).empty());
}

}  // namespace caddie::inline convention
