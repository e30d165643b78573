#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

/// What yaml-cpp gets wrong in a scalar, or lets pass: mended from the source text.
namespace caddie::inline corpus {

/// yaml-cpp gives one raw byte for `\_` and `\N`, and refuses a surrogate pair. This is the text with those
/// escapes hidden from it, and every offset the same. Nothing if there are none.
std::optional<std::string> with_escapes_hidden(std::string_view text);

/// Decodes the hidden escapes of a scalar in double quotes, and puts back those of any other. Throws
/// InputError for half a surrogate pair.
std::string with_escapes_restored(std::string_view scalar, bool is_double_quoted, const Location& where);

/// The text from a scalar's first character, given the text from its anchor or tag.
std::string_view after_properties(std::string_view source);

/// `source` starts with a scalar, whose key or dash is in the column `indent`. Throws InputError if its quote
/// runs on over other keys or to the end, or if its block ends early at a line that is indented less.
void check_scalar_end(std::string_view source, std::optional<int> indent, Location where);

/// yaml-cpp drops line breaks at the end of a quoted scalar, and miscounts those of a folded block. Gives the
/// scalar that it read from `source` with its end as YAML has it.
std::string with_end_mended(std::string scalar, std::string_view source, std::optional<int> indent);

/// YAML 1.1 takes U+0085, U+2028 and U+2029 for line breaks and indents after them, which 1.2 would read as
/// part of the text. Throws InputError if the scalar holds such an indentation.
void refuse_old_line_breaks(std::string_view scalar, std::string_view source, const Location& where);

}  // namespace caddie::inline corpus
