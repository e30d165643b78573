#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/dialect.hpp"
#include "model/result.hpp"

namespace caddie::inline answer {

inline constexpr std::size_t max_source_bytes = std::size_t{4} << 20;

struct Source {
  std::string code;      ///< What was counted, as text for people.
  std::string runnable;  ///< The bytes that the language is given.
  Size size;

  /// Takes back the advice to leave out a leading `f=`, for a challenge that needs the name.
  void keep_name();
};

/// Drops what an editor adds, unless `verbatim`, and counts the rest. Throws InputError, without a place, for
/// an unknown encoding or a file that cannot be read as meant.
Source read_source(std::string_view file_bytes, std::string_view encoding, bool verbatim,
                   bool keeps_final_newline = false, const Dialect& dialect = {});

}  // namespace caddie::inline answer
