// All the cells of a grid, or the characters of a string, in one list.
#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"
#include "convention/text_rows.hpp"

namespace caddie::inline convention {
namespace {

Value write_flat(const Encoding::Writing& writing) {
  const auto* grid = writing.value.get<Grid>();
  if (grid == nullptr) return characters_of(*writing.value.get<std::string>());
  if (writing.argument.joined == true) return replace_all(grid_as_text(writing, Layout::compact), "\n", "");
  return own_cells(writing, grid->cells);
}

}  // namespace

Encoding flat_encoding() {
  return {.key = "flat",
          .description = "{} as characters",
          .options = {"symbols", "joined"},
          .shape = Shape::flat,
          .oddity = {.to_function = 1, .to_program = 2, .as_result = 0},
          .fits = is_kind<Kind::string, Kind::grid>,
          .write = write_flat,
          .read = read_rows<Shape::flat>};
}

}  // namespace caddie::inline convention
