#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "convention/convention.hpp"
#include "language/dialect.hpp"

namespace caddie::inline convention {

/// A value has no form under a convention, as 300 has none as a byte. That is no fault of the answer's.
class Inexpressible : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One way to write a value for an answer, and to read one that it gives. Each is a file in encodings/. One
/// that does not fit a list is applied to its items.
struct Encoding {
  enum class Gives { input, size, position, constant };

  /// How unusual it is in each use, where 0 is usual; unset if it is never guessed. A dialect may call it
  /// usual.
  struct Oddity {
    std::optional<int> to_function;
    std::optional<int> to_program;
    std::optional<int> as_result;
  };

  struct Writing {
    const Value& value;
    const Type& type;
    const Argument& argument;
    const Dialect& dialect;
  };

  std::string key;                   ///< What `as` says in a sidecar.
  std::string description;           ///< With {} for the name of the input or result.
  std::vector<std::string> options;  ///< The sidecar keys that only it takes.
  Gives gives = Gives::input;
  std::optional<Shape> shape;  ///< What it makes of a grid.
  std::string native_type;     ///< If set, only a driver whose dialect lists it can make the value.
  Oddity oddity;

  bool (*fits)(const Type& type) = nullptr;
  /// Narrows the inputs that it is guessed for, if set.
  bool (*suits)(const Type& type) = nullptr;
  /// May throw Inexpressible.
  Value (*write)(const Writing& writing) = nullptr;
  /// The value meant, or nothing if `given` is not in this encoding. Unset if it is only for inputs.
  std::optional<Value> (*read)(const Value& given, const Type& type, const Dialect& dialect) = nullptr;
};

/// In the order that they are guessed.
const std::vector<Encoding>& encodings();

/// Takes any letter case. Throws InputError for an unknown key.
const Encoding& encoding_named(std::string_view key, const Location& where = {});

/// Whether it fits the type or, at some depth, its items.
bool reaches(const Encoding& encoding, const Type& type);

bool is_native_to(const Encoding& encoding, const Dialect& dialect);
bool is_usual_in(const Encoding& encoding, const Dialect& dialect);

/// The encoding must reach the type.
Value write_as(const Encoding& encoding, const Encoding::Writing& writing);

/// With a separator, text stands for a list: a row on each line, and the separator between single items.
std::optional<Value> read_as(const Encoding& encoding, const Value& given, const Type& type,
                             const std::optional<std::string>& separator, const Dialect& dialect);

/// For `fits`.
template <Kind... kinds>
bool is_kind(const Type& type) {
  return ((type.kind == kinds) || ...);
}

/// How the driver protocol asks for a type that JSON lacks.
inline Value native_value(const std::string& type, Value value) {
  return Value::Object{{'$' + type, std::move(value)}};
}

/// The "$type" and value of such a one; null for any other.
inline const std::pair<std::string, Value>* native_member(const Value& value) {
  const auto* members = value.get<Value::Object>();
  return members != nullptr && members->size() == 1 && members->front().first.starts_with('$')
             ? &members->front()
             : nullptr;
}

}  // namespace caddie::inline convention
