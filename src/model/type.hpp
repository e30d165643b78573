#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/grid.hpp"
#include "model/value.hpp"

namespace caddie::inline model {

enum class Kind { integer, floating, boolean, string, list, grid, any, fraction };

/// The declaration of an input or output. What is not set is not bounded.
struct Type {
  Kind kind = Kind::string;
  std::optional<Value> min;     ///< Numbers.
  std::optional<Value> max;     ///< Numbers.
  std::optional<Range> length;  ///< Strings, in characters, and lists.
  std::string alphabet;         ///< Strings: their characters in UTF-8, simplest first.
  bool multiline = false;       ///< Strings: may hold newlines.
  std::vector<Type> item;       ///< Lists: exactly one, the type of the items.
  bool distinct = false;        ///< Lists: no item twice.
  bool sorted = false;          ///< Lists of numbers or strings: ascending.
  bool rectangular = false;     ///< Lists of lists or strings: all of one length.
  GridRules grid;               ///< Grids.
  std::vector<Value> values;    ///< If any, the only values there are.
};

/// The type of the items of the deepest list, or the type itself if it is no list.
inline const Type& innermost(const Type& type) {
  return type.kind == Kind::list ? innermost(type.item[0]) : type;
}

inline bool holds_integers(const Type& type) {
  return innermost(type).kind == Kind::integer;
}

inline bool is_number(const Type& type) {
  return type.kind == Kind::integer || type.kind == Kind::floating || type.kind == Kind::fraction;
}

/// Whether the types differ only in their bounds.
inline bool has_same_kinds(const Type& left, const Type& right) {
  return left.kind == right.kind && (left.kind != Kind::list || has_same_kinds(left.item[0], right.item[0]));
}

/// The type with no least or greatest number.
inline Type unbounded(Type type) {
  type.min = type.max = std::nullopt;
  if (type.kind == Kind::integer) type.values.clear();
  for (auto& item : type.item) item = unbounded(item);
  return type;
}

struct Input {
  std::string name;
  Type type;
};

/// One value for each declared input.
using Values = std::vector<Value>;

/// The order of a `sorted` list of numbers or strings.
bool precedes(const Value& left, const Value& right, const Type& type);

/// The first bound that the value breaks.
std::optional<std::string> value_fault(const Value& value, const Type& type);

/// Gives JSON the form the type has in memory: rows of text become a Grid, and an integer a float.
/// Throws InputError if the result is not valid.
Value conform(Value value, const Type& type, const Location& where = {});

/// "list of 1 to 9 integers from 0 to 5".
std::string describe(const Type& type);

/// What a program reads: each input on its own line, a string bare and the rest as JSON. A grid takes a line
/// a row, and a blank line if more follows. Beside other inputs, a multiline string is JSON.
std::string render_inputs(const Values& values, std::span<const Input> inputs);

/// The inverse, forgiving how the text was saved. Throws InputError unless every value is valid.
Values parse_inputs(std::string_view text, std::span<const Input> inputs, const Location& where = {});

/// A canonical output, without a final newline: a string bare, a grid as its rows, the rest as JSON.
std::string render_output(const Value& value, const Type& type);

/// A quick test that spares reading and rendering: true only for a valid integer, or lists of them, as
/// `render_output` writes it. False says nothing.
bool is_surely_canonical(std::string_view text, const Type& type);

/// The inverse of `render_output`. Throws InputError unless the value is valid.
Value parse_output(std::string_view text, const Type& type, const Location& where = {});

}  // namespace caddie::inline model
