#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding tuple_encoding() {
  return {.key = "tuple",
          .description = "{} as a tuple",
          .native_type = "tuple",
          .oddity = {.to_function = 1},
          .fits = is_kind<Kind::list>,
          .write = [](const Encoding::Writing& writing) { return native_value("tuple", writing.value); }};
}

}  // namespace caddie::inline convention
