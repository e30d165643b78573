#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding bytes_encoding() {
  return {.key = "bytes",
          .description = "{} as bytes",
          .native_type = "bytes",
          .oddity = {.to_function = 1},
          .fits = is_kind<Kind::string>,
          .write = [](const Encoding::Writing& writing) { return native_value("bytes", writing.value); }};
}

}  // namespace caddie::inline convention
