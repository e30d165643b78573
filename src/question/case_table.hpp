#pragma once

#include <string>
#include <vector>

#include "corpus/corrections.hpp"
#include "model/type.hpp"
#include "question/listing.hpp"
#include "question/prose.hpp"

namespace caddie::question {

struct TypedCase {
  TextLines lines;
  Values inputs;
  Values outputs;       ///< Any one is right.
  std::string written;  ///< The first of them, as it is spelled.
};

/// A listing's cases as values.
struct CaseTable {
  std::vector<Input> inputs;
  Type output;
  std::vector<TypedCase> cases;
  ReadingNotes notes;
};

/// Every written case is in `cases` or left out, unless it only repeats another. The cells are read as any
/// types that the corrections state.
CaseTable tabulate(const Listing& listing, const Corrections& corrections, const TaskWords& words);

}  // namespace caddie::question
