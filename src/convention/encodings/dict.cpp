// A grid's cells by row and column.
#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"

namespace caddie::inline convention {
namespace {

Value write_dict(const Encoding::Writing& writing) {
  const Grid& grid = *writing.value.get<Grid>();
  Value::List entries;
  int place = 0;
  for (auto& cell : own_cells(writing, grid.cells)) {
    entries.emplace_back(Value::List{place / grid.columns, place % grid.columns, std::move(cell)});
    ++place;
  }
  return native_value("cells", std::move(entries));
}

}  // namespace

Encoding dict_encoding() {
  return {.key = "dict",
          .description = "{} as a dictionary",
          .options = {"symbols"},
          .shape = Shape::dict,
          .fits = is_kind<Kind::grid>,
          .write = write_dict};
}

}  // namespace caddie::inline convention
