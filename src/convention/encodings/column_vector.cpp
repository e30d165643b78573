#include "convention/encoding.hpp"

namespace caddie::inline convention {

Encoding column_vector_encoding() {
  return {.key = "column-vector",
          .description = "{} as a column vector",
          .native_type = "column",
          .oddity = {.to_function = 1},
          .fits = [](const Type& type) { return type.kind == Kind::list && type.item[0].kind != Kind::list; },
          .write = [](const Encoding::Writing& writing) { return native_value("column", writing.value); }};
}

}  // namespace caddie::inline convention
