#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"
#include "convention/text_rows.hpp"

namespace caddie::inline convention {
namespace {

Value write_lines(const Encoding::Writing& writing) {
  const bool is_grid = writing.type.kind == Kind::grid;
  return lines_of(is_grid ? grid_as_text(writing) : *writing.value.get<std::string>());
}

}  // namespace

Encoding lines_encoding() {
  return {.key = "lines",
          .description = "{} as lines",
          .options = {"symbols", "layout"},
          .shape = Shape::lines,
          .oddity = {.to_function = 1, .to_program = 1, .as_result = 0},
          .fits = is_kind<Kind::string, Kind::grid>,
          .suits = is_multiline,
          .write = write_lines,
          .read = read_rows<Shape::lines>};
}

}  // namespace caddie::inline convention
