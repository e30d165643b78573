#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding array_encoding() {
  return {.key = "array",
          .description = "{} as a numeric array",
          .native_type = "array",
          .oddity = {.to_function = 1},
          .fits =
              [](const Type& type) {
                return type.kind == Kind::list &&
                       is_kind<Kind::integer, Kind::floating, Kind::boolean>(innermost(type));
              },
          .write = [](const Encoding::Writing& writing) { return native_value("array", writing.value); }};
}

}  // namespace caddie::inline convention
