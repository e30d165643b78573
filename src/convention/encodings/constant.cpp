#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding constant_encoding() {
  return {.key = "constant",
          .description = "a constant",
          .options = {"value"},
          .gives = Encoding::Gives::constant,
          .fits = [](const Type&) { return true; },
          .write = [](const Encoding::Writing& writing) { return writing.argument.constant; }};
}

}  // namespace caddie::inline convention
