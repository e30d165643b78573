#pragma once

#include <optional>
#include <string_view>

#include "model/type.hpp"

namespace caddie::inline model {

/// A number as any language prints one; an integer stays exact.
std::optional<Value> read_number(std::string_view word);

/// JSON, or a literal as Python, JavaScript or Ruby prints it: `('a', True, None)`.
std::optional<Value> read_literal(std::string_view text);

/// The value that printed text stands for, if it were of this type. A list may be a literal, or have its
/// items on lines or between spaces and commas. What cannot be read stays a string, for `conform` to refuse.
Value read_printed(std::string_view text, const Type& type);

}  // namespace caddie::inline model
