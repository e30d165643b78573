// Written in ones, and read in any one mark. It is guessed only where a dialect calls it usual.
#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::inline convention {
namespace {

constexpr std::int64_t longest_unary = 1 << 20;

Value write_unary(const Encoding::Writing& writing) {
  const auto* count = writing.value.get<std::int64_t>();
  if (count == nullptr || *count < 0 || *count > longest_unary)
    throw Inexpressible(quote(to_json(writing.value)) + " cannot be written in unary");
  return std::string(*count, '1');
}

std::optional<Value> read_unary(const Value& given, const Type& /*type*/, const Dialect& /*dialect*/) {
  if (given.get<std::string>() == nullptr) return std::nullopt;
  const std::string_view marks = trim_end(*given.get<std::string>());
  if (!marks.empty() && marks.find_first_not_of(marks[0]) != std::string_view::npos) return std::nullopt;
  return marks.size();
}

}  // namespace

Encoding unary_encoding() {
  return {.key = "unary",
          .description = "{} in unary",
          .fits = is_kind<Kind::integer>,
          .write = write_unary,
          .read = read_unary};
}

}  // namespace caddie::inline convention
