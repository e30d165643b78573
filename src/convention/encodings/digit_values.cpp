// A string of digits as the list of their values.
#include "base/text.hpp"
#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

Value write_digit_values(const Encoding::Writing& writing) {
  const std::string& text = *writing.value.get<std::string>();
  Value::List digits;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') throw Inexpressible(quote(text) + " is not all digits");
    digits.emplace_back(digit - '0');
  }
  return digits;
}

}  // namespace

Encoding digit_values_encoding() {
  return {.key = "digit-values",
          .description = "{} as a list of digits",
          .oddity = {.to_function = 2},
          .fits = is_kind<Kind::string>,
          .write = write_digit_values};
}

}  // namespace caddie::inline convention
