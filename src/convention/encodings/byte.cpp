// A number as the one byte of that value. It is guessed only where a dialect calls it usual.
#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {
namespace {

Value write_byte(const Encoding::Writing& writing) {
  const auto* number = writing.value.get<std::int64_t>();
  if (number == nullptr || *number < 0 || *number > UINT8_MAX)
    throw Inexpressible(quote(to_json(writing.value)) + " does not fit in a byte");
  return std::string(1, static_cast<char>(*number));
}

/// A list is read whole, since any of its bytes may look like a newline or a part of a character.
std::optional<Value> read_byte(const Value& given, const Type& type, const Dialect& /*dialect*/) {
  const auto* text = given.get<std::string>();
  if (text == nullptr) return std::nullopt;
  Value::List numbers;
  for (const char byte : *text) numbers.emplace_back(static_cast<unsigned char>(byte));
  if (type.kind == Kind::list) return numbers;
  return numbers.size() == 1 ? std::optional(numbers[0]) : std::nullopt;
}

Value write_bytes(const Encoding::Writing& writing) {
  const auto* numbers = writing.value.get<Value::List>();
  if (numbers == nullptr) return write_byte(writing);
  std::string text;
  for (const auto& number : *numbers)
    text += *write_byte({number, writing.type, writing.argument, writing.dialect}).get<std::string>();
  return text;
}

bool is_integer_or_integers(const Type& type) {
  return (type.kind == Kind::list ? type.item[0] : type).kind == Kind::integer;
}

}  // namespace

Encoding byte_encoding() {
  return {.key = "byte",
          .description = "{} as raw bytes",
          .fits = is_integer_or_integers,
          .write = write_bytes,
          .read = read_byte};
}

}  // namespace caddie::inline convention
