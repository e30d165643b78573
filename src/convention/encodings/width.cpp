#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding width_encoding() {
  return {
      .key = "width",
      .description = "width",
      .gives = Encoding::Gives::size,
      .fits = is_kind<Kind::grid>,
      .write = [](const Encoding::Writing& writing) { return Value(writing.value.get<Grid>()->columns); }};
}

}  // namespace caddie::inline convention
