// Empty memory for a function to write its result in.
#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding buffer_encoding() {
  return {.key = "buffer",
          .description = "a buffer",
          .gives = Encoding::Gives::constant,
          .native_type = "buffer",
          .fits = [](const Type&) { return true; },
          .write = [](const Encoding::Writing&) { return native_value("buffer", Value()); }};
}

}  // namespace caddie::inline convention
