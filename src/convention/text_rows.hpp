#pragma once

#include "convention/encoding.hpp"

/// Text as lists of lines or characters, and back.
namespace caddie::inline convention {

/// None for empty text.
Value::List lines_of(std::string_view text);
Value::List characters_of(std::string_view text);

/// `shape` says whether the items are lines, pieces of one line, or rows of cells.
std::string rows_as_text(const Value::List& items, Shape shape);

template <Shape shape>
std::optional<Value> read_rows(const Value& given, const Type& /*type*/, const Dialect& /*dialect*/) {
  const auto* items = given.get<Value::List>();
  return items != nullptr ? Value(rows_as_text(*items, shape)) : given;
}

inline bool is_multiline(const Type& type) {
  return innermost(type).multiline;
}

}  // namespace caddie::inline convention
