#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "model/grid.hpp"

namespace caddie::inline model {

/// An integer beyond 64 bits, as its decimal digits with an optional minus sign.
struct BigInteger {
  std::string digits;
  bool operator==(const BigInteger&) const = default;
};

/// JSON's values, with exact integers of any size, and grids.
class Value {
 public:
  using List = std::vector<Value>;
  using Object = std::vector<std::pair<std::string, Value>>;  ///< In the order written.

  Value();
  Value(bool truth);
  Value(std::int64_t number);
  template <std::integral Number>
  Value(Number number) : Value(static_cast<std::int64_t>(number)) {}
  Value(BigInteger number);
  Value(double number);
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(List items);
  Value(Object members);
  Value(Grid grid);

  // Out of line, since the variant's are costly to compile.
  ~Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;

  /// The integer that decimal `text` spells, of whatever size.
  static std::optional<Value> parse_integer(std::string_view text);

  /// Null unless the value is a bool, std::int64_t, BigInteger, double, std::string, List, Object or Grid
  /// as asked.
  template <typename Kind>
  const Kind* get() const {
    return std::get_if<Kind>(&data_);
  }
  template <typename Kind>
  Kind* get() {
    return std::get_if<Kind>(&data_);
  }

  bool is_null() const { return data_.index() == 0; }
  bool is_integer() const { return get<std::int64_t>() != nullptr || get<BigInteger>() != nullptr; }
  /// Any number, rounded if need be.
  std::optional<double> as_double() const;
  /// An object's member, or null.
  const Value* find(std::string_view key) const;

  /// Exact: 1, 1.0, true and "1" all differ.
  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, std::int64_t, BigInteger, double, std::string, List, Object, Grid> data_;
};

/// Nothing unless decimal `text` spells an integer that fits.
std::optional<std::int64_t> parse_int64(std::string_view text);

/// Below, at or above zero; exact between integers. Both must be numbers, or one a fraction and the other no
/// float.
int compare_numbers(const Value& left, const Value& right);

}  // namespace caddie::inline model
