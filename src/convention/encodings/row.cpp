// The row of the one cell with a symbol.
#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

Value write_row(const Encoding::Writing& writing) {
  const Grid& grid = *writing.value.get<Grid>();
  return grid.cells.find(writing.argument.of) / grid.columns + writing.argument.base.value_or(0);
}

}  // namespace

Encoding row_encoding() {
  return {.key = "row",
          .description = "row",
          .options = {"of", "base"},
          .gives = Encoding::Gives::position,
          .fits = is_kind<Kind::grid>,
          .write = write_row};
}

}  // namespace caddie::inline convention
