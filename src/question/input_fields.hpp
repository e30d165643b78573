#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace caddie::question {

/// The text of each input of each case.
struct InputFields {
  std::vector<std::vector<std::string>> rows;
  std::size_t count = 1;  ///< A row of another size is no case.
  std::vector<std::string> names;
  bool may_be_one = false;  ///< The inputs could also be a single one.
};

/// Finds the one way of parting each text into inputs that suits them all. `header` names them, or is empty.
/// `stated` is how many there must be, and `spoken` how many the question speaks of, or 0.
InputFields split_inputs(std::span<const std::string> texts, std::string_view header, std::size_t stated,
                         std::size_t spoken);

}  // namespace caddie::question
