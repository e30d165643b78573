#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding height_encoding() {
  return {.key = "height",
          .description = "height",
          .gives = Encoding::Gives::size,
          .fits = is_kind<Kind::grid>,
          .write = [](const Encoding::Writing& writing) { return Value(writing.value.get<Grid>()->rows); }};
}

}  // namespace caddie::inline convention
