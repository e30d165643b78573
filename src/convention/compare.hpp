#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/dialect.hpp"
#include "model/challenge.hpp"

/// The comparisons in which nothing is renamed.
namespace caddie::inline convention {

/// A printed or returned value in the form that the type has, as far as it can be read so.
Value coerce(const Value& output, const Type& type);

/// The text that a returned value stands for.
std::string output_text(const Value& output, const Type& type);

/// Equal as JSON, with 1 and 1.0 alike and members in any order.
bool same_value(const Value& left, const Value& right);

struct Match {
  bool holds = false;
  std::string note;  ///< How far a number is off.

  explicit operator bool() const { return holds; }
};

/// For every mode that has no outcomes and no checker.
Match outputs_match(const Comparison& comparison, const Type& type, std::string_view expected,
                    const std::string& actual);

/// Whether printed text counts as true.
bool prints_truthy(std::string_view text, const Dialect& dialect);

}  // namespace caddie::inline convention
