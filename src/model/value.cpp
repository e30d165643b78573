#include "model/value.hpp"

#include <charconv>
#include <cstdlib>

#include "model/fraction.hpp"

namespace caddie::inline model {

Value::Value() = default;
Value::Value(bool truth) : data_(truth) {}
Value::Value(std::int64_t number) : data_(number) {}
Value::Value(BigInteger number) : data_(std::move(number)) {}
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Object members) : data_(std::move(members)) {}
Value::Value(Grid grid) : data_(std::move(grid)) {}

Value::~Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;

std::optional<Value> Value::parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string_view digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  std::int64_t number = 0;
  const char* start = negative ? text.data() : digits.data();
  if (std::from_chars(start, text.data() + text.size(), number).ec == std::errc()) return Value(number);
  return Value(
      BigInteger{std::string(negative ? "-" : "").append(digits.substr(digits.find_first_not_of('0')))});
}

std::optional<double> Value::as_double() const {
  if (const auto* real = get<double>()) return *real;
  if (const auto* small = get<std::int64_t>()) return static_cast<double>(*small);
  if (const auto* big = get<BigInteger>()) return std::strtod(big->digits.c_str(), nullptr);
  return std::nullopt;
}

const Value* Value::find(std::string_view key) const {
  if (const auto* members = get<Object>()) {
    for (const auto& [name, value] : *members) {
      if (name == key) return &value;
    }
  }
  return nullptr;
}

bool Value::operator==(const Value& other) const {
  return data_ == other.data_;
}

int compare_numbers(const Value& left, const Value& right) {
  const auto order = [](const auto& a, const auto& b) { return (b < a ? 1 : 0) - (a < b ? 1 : 0); };
  if (left.get<std::string>() != nullptr || right.get<std::string>() != nullptr)
    return compare_fractions(fraction_of(left).value(), fraction_of(right).value());
  if (!left.is_integer() || !right.is_integer()) return order(left.as_double(), right.as_double());
  const auto* big_left = left.get<BigInteger>();
  const auto* big_right = right.get<BigInteger>();
  if (big_left == nullptr && big_right == nullptr) {
    return order(*left.get<std::int64_t>(), *right.get<std::int64_t>());
  }
  const auto sign = [](const BigInteger* big) { return big == nullptr ? 0 : big->digits[0] == '-' ? -1 : 1; };
  if (big_left == nullptr || big_right == nullptr || sign(big_left) != sign(big_right)) {
    return order(sign(big_left), sign(big_right));
  }
  const int by_length = order(big_left->digits.size(), big_right->digits.size());
  return sign(big_left) * (by_length != 0 ? by_length : order(big_left->digits, big_right->digits));
}

std::optional<std::int64_t> parse_int64(std::string_view text) {
  const Value number = Value::parse_integer(text).value_or(Value());
  const auto* small = number.get<std::int64_t>();
  return small != nullptr ? std::optional(*small) : std::nullopt;
}

}  // namespace caddie::inline model
