#pragma once

#include <string>
#include <vector>

#include "model/case.hpp"
#include "model/type.hpp"

namespace caddie::lab {

/// An output that a wrong answer might give.
struct Junk {
  std::string kind;  ///< Such as "an empty output".
  std::string text;
};

/// Outputs of the type's kinds that differ from the solved case's own, at most one of each kind. `other` is
/// the output of another case.
std::vector<Junk> junk_for(const Case& solved, const std::string& other, const Type& type);

}  // namespace caddie::lab
