#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding cell_array_encoding() {
  return {
      .key = "cell-array",
      .description = "{} as a cell array",
      .native_type = "cell",
      .oddity = {.to_function = 1},
      .fits = [](const Type& type) { return type.kind == Kind::list && type.item[0].kind == Kind::string; },
      .write = [](const Encoding::Writing& writing) { return native_value("cell", writing.value); }};
}

}  // namespace caddie::inline convention
