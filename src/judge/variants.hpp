#pragma once

#include <string>
#include <vector>

#include "answer/answer.hpp"

namespace caddie::judge {

/// An answer with something that it needs and did not state.
struct Variant {
  Answer answer;
  std::vector<std::string> inferred;  ///< As `Result::inferred`.
};

/// What else a rejected answer may mean: with flags that its source implies, or in an older version of its
/// language. `errors` are those that it ended in. `was_called` rules out more flags beside stated ones, and
/// an older version unless it is a post that names none.
std::vector<Variant> variants_of(const Answer& answer, const Languages& languages, const std::string& errors,
                                 bool was_called);

}  // namespace caddie::judge
