// The text that a program would read.
#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"

namespace caddie::inline convention {
namespace {

Value write_text(const Encoding::Writing& writing) {
  return writing.type.kind == Kind::grid ? grid_as_text(writing) : render_output(writing.value, writing.type);
}

}  // namespace

Encoding text_encoding() {
  return {.key = "text",
          .description = "{} as text",
          .options = {"symbols", "layout"},
          .shape = Shape::text,
          .oddity = {.to_function = 1, .to_program = 1},
          .fits = [](const Type&) { return true; },
          .suits = is_kind<Kind::integer, Kind::floating>,
          .write = write_text,
          .read = [](const Value& given, const Type&, const Dialect&) { return std::optional(given); }};
}

}  // namespace caddie::inline convention
