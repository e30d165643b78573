// A string of digits as the number that it spells.
#include "base/text.hpp"
#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {
namespace {

Value write_spelled_integer(const Encoding::Writing& writing) {
  const std::string& text = *writing.value.get<std::string>();
  const auto number = Value::parse_integer(text);
  // A leading zero would be lost.
  if (!number || to_json(*number) != text)
    throw Inexpressible(quote(text) + " cannot be given as an integer");
  return *number;
}

}  // namespace

Encoding integer_encoding() {
  return {.key = "integer",
          .description = "{} as an integer",
          .oddity = {.to_function = 2},
          .fits = is_kind<Kind::string>,
          .write = write_spelled_integer};
}

}  // namespace caddie::inline convention
