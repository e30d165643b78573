#pragma once

#include <optional>
#include <string_view>

namespace caddie::question {

/// What a question's prose proposes about the numbers in the output.
struct PrecisionWords {
  std::optional<double> absolute;
  std::optional<double> relative;
  std::optional<int> places;
  std::optional<int> figures;
  bool are_rounded = false;   ///< The outputs that are shown are said to be.
  bool must_round = false;    ///< The answer is to round, to `places` or `figures` if there are any.
  bool must_spell = false;    ///< The answer is to write just so many digits.
  bool must_reduce = false;   ///< A fraction is to be in lowest terms.
  bool may_be_float = false;  ///< A float may stand for a fraction.
};

/// The prose is in lower case.
PrecisionWords read_precision_words(std::string_view prose);

}  // namespace caddie::question
