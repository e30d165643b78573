#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

Value write_length(const Encoding::Writing& writing) {
  const auto* text = writing.value.get<std::string>();
  return text != nullptr ? split_characters(*text).size() : writing.value.get<Value::List>()->size();
}

}  // namespace

Encoding length_encoding() {
  return {.key = "length",
          .description = "length",
          .gives = Encoding::Gives::size,
          .fits = is_kind<Kind::string, Kind::list>,
          .write = write_length};
}

}  // namespace caddie::inline convention
