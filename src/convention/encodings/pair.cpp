// A fraction as its numerator and then its denominator.
#include "convention/compare.hpp"
#include "convention/encoding.hpp"
#include "model/fraction.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

Value write_pair(const Value& value) {
  Value::List written;
  if (const auto* items = value.get<Value::List>()) {
    for (const Value& item : *items) written.push_back(write_pair(item));
    return written;
  }
  const Fraction fraction = fraction_of(value).value();
  return Value::List{fraction.numerator, fraction.denominator};
}

std::optional<Value> read_pair(const Value& given, const Type& type, const Dialect& dialect) {
  static const Type integers{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  if (type.kind == Kind::fraction) {
    const Value read = coerce(given, integers);
    const auto* terms = read.get<Value::List>();
    if (terms == nullptr || terms->size() != 2) return std::nullopt;
    const auto fraction = fraction_of(terms->front(), terms->back());
    return fraction ? std::optional<Value>(fraction_text(*fraction)) : std::nullopt;
  }
  const auto* text = given.get<std::string>();
  Value list = text != nullptr ? read_literal(*text).value_or(Value()) : given;
  auto* items = list.get<Value::List>();
  if (items == nullptr) return std::nullopt;
  for (Value& item : *items) {
    auto meant = read_pair(item, type.item[0], dialect);
    if (!meant) return std::nullopt;
    item = std::move(*meant);
  }
  return list;
}

}  // namespace

Encoding pair_encoding() {
  return {.key = "pair",
          .description = "{} as numerator and denominator",
          .oddity = {.to_function = 0, .to_program = 0, .as_result = 0},
          .fits = [](const Type& type) { return innermost(type).kind == Kind::fraction; },
          .write = [](const Encoding::Writing& writing) { return write_pair(writing.value); },
          .read = read_pair};
}

}  // namespace caddie::inline convention
