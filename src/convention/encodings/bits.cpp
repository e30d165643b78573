// A boolean as 1 or 0. A result needs no encoding to be read so.
#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding bits_encoding() {
  return {
      .key = "bits",
      .description = "{} as 1 or 0",
      .oddity = {.to_function = 1, .to_program = 1},
      .fits = is_kind<Kind::boolean>,
      .write = [](const Encoding::Writing& writing) { return Value(writing.value == Value(true) ? 1 : 0); }};
}

}  // namespace caddie::inline convention
