#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace caddie::inline model {

/// One run of an answer on an input of the user's own. Its texts are untrusted bytes.
struct Tryout {
  std::string input;
  std::vector<std::string> expected;  ///< The right outputs, as far as they are known.
  std::string expected_from;          ///< "reference", or a stored case's name.

  std::string given;  ///< The input as the answer got it: its arguments, or its stdin and argv.
  std::optional<std::string> gave;
  std::optional<std::string> means;  ///< In the challenge's terms, if it can be read so.
  bool gives_by_printing = false;
  std::string printed;
  std::string error_tail;
  /// Nothing where it ended well, and there is no output to hold it against.
  std::optional<Verdict> verdict;
  std::vector<std::string> notes;
};

}  // namespace caddie::inline model
