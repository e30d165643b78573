#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding symbol_encoding() {
  return {.key = "symbol",
          .description = "{} as a symbol",
          .native_type = "symbol",
          .oddity = {.to_function = 2},
          .fits = is_kind<Kind::string>,
          .write = [](const Encoding::Writing& writing) { return native_value("symbol", writing.value); }};
}

}  // namespace caddie::inline convention
