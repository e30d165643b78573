#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

constexpr std::int64_t last_code_point = 0x10FFFF;

Value write_code_points(const Encoding::Writing& writing) {
  Value::List points;
  for (const auto character : split_characters(*writing.value.get<std::string>()))
    points.emplace_back(code_point(character).value_or(static_cast<unsigned char>(character[0])));
  return points;
}

std::optional<Value> read_code_points(const Value& given, const Type& /*type*/, const Dialect& /*dialect*/) {
  const auto* points = given.get<Value::List>();
  if (points == nullptr) return std::nullopt;
  std::string text;
  for (const auto& item : *points) {
    const auto* point = item.get<std::int64_t>();
    if (point == nullptr || *point < 0 || *point > last_code_point) return std::nullopt;
    text += to_utf8(static_cast<char32_t>(*point));
  }
  return text;
}

}  // namespace

Encoding code_points_encoding() {
  return {.key = "code-points",
          .description = "{} as code points",
          .oddity = {.to_function = 1, .to_program = 2, .as_result = 1},
          .fits = is_kind<Kind::string>,
          .write = write_code_points,
          .read = read_code_points};
}

}  // namespace caddie::inline convention
