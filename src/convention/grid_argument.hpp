#pragma once

#include "convention/encoding.hpp"

/// What the shapes of a grid share. The value must be a grid.
namespace caddie::inline convention {

/// In the argument's symbols, with no final newline. The layout is by default the argument's, else the
/// grid's.
std::string grid_as_text(const Encoding::Writing& writing, std::optional<Layout> layout = {});

/// The argument's own value for each of the cells.
Value::List own_cells(const Encoding::Writing& writing, std::string_view cells);

}  // namespace caddie::inline convention
