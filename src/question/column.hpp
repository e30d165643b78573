#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/type.hpp"

namespace caddie::question {

/// One input, or the output, of one case.
struct PastedCell {
  Values values;              ///< An output may have several. None if the case must be left out.
  std::string note;           ///< Why there is none, or else how it could also be read.
  bool is_ambiguous = false;  ///< That other reading is as likely.
  std::string written;        ///< The first value as it is spelled, without any remark.
};

/// The values that one input, or the output, has over all the cases.
struct PastedColumn {
  std::vector<PastedCell> cells;
  Type type;  ///< With no bounds.
  /// The first cell that is taken for text with no quotes, and is more than a word.
  std::optional<std::size_t> bare_text;
};

/// A text is read like the others: `12` is a number among numbers, and a string among words. An output may
/// have a remark after it, or be a choice such as `1 or 2`. A `stated` type of any kind but `any` decides.
PastedColumn read_column(std::span<const std::string> texts, bool is_output, const Type& stated);

}  // namespace caddie::question
