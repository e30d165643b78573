#pragma once

#include <span>
#include <string>

#include "model/challenge.hpp"

namespace caddie::question {

struct CaseBlock {
  std::string text;
  bool reads_back = false;  ///< Whether the reader of questions finds exactly these cases in it.
};

/// Solved cases as a post shows them: Truthy and Falsy lists, blocks where there are several lines, or else
/// aligned `in -> out` rows. Rows of quoted values also serve where a plainer style would be misread.
CaseBlock write_case_block(const Challenge& challenge, std::span<const Case> cases);

}  // namespace caddie::question
