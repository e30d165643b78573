#include "model/precision.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/value.hpp"

namespace caddie::inline model {
namespace {

std::string describe_errors(const Precision& precision) {
  const auto counts = [](double error) { return error > arithmetic_error; };
  if (!counts(precision.absolute) && !counts(precision.relative)) return {};
  if (precision.absolute == precision.relative)
    return fmt::format("within {}, absolute or relative", precision.absolute);
  std::vector<std::string> errors;
  if (counts(precision.absolute)) errors.push_back(fmt::format("{}", precision.absolute));
  if (counts(precision.relative)) errors.push_back(fmt::format("a relative error of {}", precision.relative));
  return "within " + join(errors, " or ");
}

}  // namespace

Digits digits_of(std::string_view number) {
  constexpr std::int64_t largest_exponent = 9999;
  const std::string_view mantissa = number.substr(0, number.find_first_of("eE"));
  const auto exponent = parse_int64(number.substr(std::min(mantissa.size() + 1, number.size())));
  const std::size_t point = mantissa.find('.');
  const auto after_point = point == std::string_view::npos ? 0 : std::ssize(mantissa.substr(point + 1));
  const std::string_view significant =
      mantissa.substr(std::min(mantissa.find_first_of("123456789"), mantissa.size()));
  return {
      static_cast<int>(after_point - std::clamp(exponent.value_or(0), -largest_exponent, largest_exponent)),
      static_cast<int>(std::ssize(significant) - std::ranges::count(significant, '.'))};
}

std::string describe(const Precision& precision) {
  std::vector<std::string> parts;
  if (const auto& places = precision.places) {
    parts.push_back(fmt::format("to {}{}",
                                places->min == places->max ? "" : fmt::format("{} to ", places->min),
                                counted(places->max, "decimal place")));
  }
  if (precision.figures) parts.push_back("to " + counted(*precision.figures, "significant figure"));
  if (std::string errors = describe_errors(precision); !errors.empty()) parts.push_back(std::move(errors));
  if (parts.empty()) parts.emplace_back("to the last digit");
  std::string text = join(parts, " and ");
  if (!precision.as_written.empty()) {
    text += fmt::format(
        ", but {}{} as written", precision.as_written.begin()->second,
        precision.as_written.size() > 1 ? " and " + counted(precision.as_written.size() - 1, "other") : "");
  }
  return text;
}

}  // namespace caddie::inline model
