#include "convention/encoding.hpp"
#include "model/fraction.hpp"

namespace caddie::inline convention {

Encoding rational_encoding() {
  return {.key = "rational",
          .description = "{} as a native rational",
          .native_type = "fraction",
          .oddity = {.to_function = 0},
          .fits = is_kind<Kind::fraction>,
          .write = [](const Encoding::Writing& writing) {
            const Fraction reduced = in_lowest_terms(fraction_of(writing.value).value());
            return native_value("fraction", Value::List{reduced.numerator, reduced.denominator});
          }};
}

}  // namespace caddie::inline convention
