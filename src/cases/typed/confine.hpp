#pragma once

#include <string_view>
#include <vector>

#include "model/challenge.hpp"

namespace caddie::cases {

/// Declarations in which everything is bounded.
struct Confined {
  std::vector<Input> inputs;
  bool whole = true;  ///< No valid input was left out.
};

/// Whether inputs can be made from the declarations alone.
bool is_declared(const Challenge& challenge);

/// The characters of a string type, simplest first.
std::vector<std::string_view> alphabet_of(const Type& type);

/// Gives what is unbounded a modest range, keeps grids within `limit`, and keeps a string or list to as many
/// items as such a grid has cells.
Confined with_default_bounds(std::vector<Input> inputs, GridSize limit);

/// Keeps every number, length, side and alphabet within `radius` steps of its simplest.
Confined narrowed(Confined bounded, std::int64_t radius);

/// The rows of a rectangular list, all of that length.
Type with_length(Type row, std::int64_t length);

/// The lengths that a bounded string or list can have.
inline Range lengths_of(const Type& type) {
  return type.length.value_or(Range{});
}

/// Puts numbers or strings in ascending order.
void sort_items(Value::List& items, const Type& item);

}  // namespace caddie::cases
