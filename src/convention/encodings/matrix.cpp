#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"
#include "convention/text_rows.hpp"

namespace caddie::inline convention {
namespace {

Value write_matrix(const Encoding::Writing& writing) {
  Value::List rows;
  if (const auto* grid = writing.value.get<Grid>()) {
    for (int row = 0; row < grid->rows; ++row) rows.emplace_back(own_cells(writing, grid->row(row)));
    return rows;
  }
  for (const auto& line : lines_of(*writing.value.get<std::string>()))
    rows.emplace_back(characters_of(*line.get<std::string>()));
  return rows;
}

}  // namespace

Encoding matrix_encoding() {
  return {.key = "matrix",
          .description = "{} as rows of cells",
          .options = {"symbols"},
          .shape = Shape::matrix,
          .oddity = {.to_function = 1, .as_result = 0},
          .fits = is_kind<Kind::string, Kind::grid>,
          .suits = is_multiline,
          .write = write_matrix,
          .read = read_rows<Shape::matrix>};
}

}  // namespace caddie::inline convention
