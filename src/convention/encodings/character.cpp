#include "base/text.hpp"
#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

Value write_character(const Encoding::Writing& writing) {
  const std::string& text = *writing.value.get<std::string>();
  if (!code_point(text)) throw Inexpressible(quote(text) + " is not one character");
  return native_value("character", text);
}

}  // namespace

Encoding character_encoding() {
  return {.key = "character",
          .description = "{} as a character",
          .native_type = "character",
          .oddity = {.to_function = 1},
          .fits = is_kind<Kind::string>,
          .write = write_character};
}

}  // namespace caddie::inline convention
