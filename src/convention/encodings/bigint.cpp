#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {

Encoding bigint_encoding() {
  return {.key = "bigint",
          .description = "{} as BigInt",
          .native_type = "bigint",
          .oddity = {.to_function = 1},
          .fits = is_kind<Kind::integer>,
          .write = [](const Encoding::Writing& writing) {
            return native_value("bigint", to_json(writing.value));
          }};
}

}  // namespace caddie::inline convention
