#include "convention/encoding.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

std::optional<Value> read_singleton(const Value& given, const Type& /*type*/, const Dialect& /*dialect*/) {
  const auto* text = given.get<std::string>();
  const Value list = text != nullptr ? read_literal(*text).value_or(Value()) : given;
  const auto* items = list.get<Value::List>();
  return items != nullptr && items->size() == 1 ? std::optional(items->front()) : std::nullopt;
}

}  // namespace

Encoding singleton_encoding() {
  return {.key = "singleton",
          .description = "{} alone in a list",
          .oddity = {.as_result = 1},
          .fits = [](const Type& type) { return type.kind != Kind::grid; },
          .write = [](const Encoding::Writing& writing) { return Value(Value::List{writing.value}); },
          .read = read_singleton};
}

}  // namespace caddie::inline convention
