// Each number of a list as a string, where `text` would make the whole list one.
#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {

Encoding decimal_encoding() {
  return {.key = "decimal",
          .description = "{} as strings of digits",
          .oddity = {.to_function = 2},
          .fits = is_kind<Kind::integer, Kind::floating>,
          .suits = is_kind<Kind::list>,
          .write = [](const Encoding::Writing& writing) { return Value(to_json(writing.value)); }};
}

}  // namespace caddie::inline convention
