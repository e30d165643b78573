// The value as it is, in the language's nearest type.
#include "convention/encoding.hpp"
#include "convention/grid_argument.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

Value write_plain(const Encoding::Writing& writing) {
  return writing.type.kind == Kind::grid ? grid_as_text(writing) : writing.value;
}

/// A line such as `()` could be a string or an empty list, so text is a list of strings only as a literal.
/// Their lines are read with a separator.
std::optional<Value> read_plain(const Value& given, const Type& type, const Dialect& /*dialect*/) {
  const auto* text = given.get<std::string>();
  const bool is_ambiguous = type.kind == Kind::list && is_kind<Kind::string, Kind::any>(innermost(type));
  return text != nullptr && is_ambiguous ? read_literal(*text) : given;
}

}  // namespace

Encoding value_encoding() {
  return {.key = "value",
          .description = "{}",
          .oddity = {.to_function = 0, .to_program = 0, .as_result = 0},
          .fits = [](const Type&) { return true; },
          .write = write_plain,
          .read = read_plain};
}

}  // namespace caddie::inline convention
