#include "convention/encoding.hpp"
#include "convention/renaming.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {
namespace {

Value write_digits(const Encoding::Writing& writing) {
  const std::string text = to_json(writing.value);
  if (text.starts_with('-')) throw Inexpressible(text + " is negative, so it is no list of digits");
  Value::List digits;
  for (const char digit : text) digits.emplace_back(digit - '0');
  return digits;
}

std::optional<Value> read_digits(const Value& given, const Type& /*type*/, const Dialect& /*dialect*/) {
  const auto* digits = given.get<Value::List>();
  if (digits == nullptr) return std::nullopt;
  std::string text;
  for (const auto& digit : *digits) text += label_text(digit);
  return text.size() == digits->size() ? Value::parse_integer(text) : std::nullopt;
}

}  // namespace

Encoding digits_encoding() {
  return {.key = "digits",
          .description = "{} as a list of digits",
          .oddity = {.to_function = 2, .as_result = 2},
          .fits = is_kind<Kind::integer>,
          .write = write_digits,
          .read = read_digits};
}

}  // namespace caddie::inline convention
