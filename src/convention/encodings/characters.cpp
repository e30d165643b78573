// For a language whose characters are no strings, where `flat` would give strings of one.
#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding characters_encoding() {
  return {
      .key = "characters",
      .description = "{} as a list of characters",
      .native_type = "characters",
      .oddity = {.to_function = 1},
      .fits = is_kind<Kind::string>,
      .write = [](const Encoding::Writing& writing) { return native_value("characters", writing.value); }};
}

}  // namespace caddie::inline convention
