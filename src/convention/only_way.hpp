#pragma once

#include <optional>
#include <string_view>

#include "convention/convention.hpp"
#include "language/dialect.hpp"

/// For a challenge whose `io` allows one way in and out.
namespace caddie::inline convention {

/// That way. A function's name and types are left open.
Convention only_convention(const Challenge& challenge);

/// The rule that states it.
std::string_view only_way_rule(const Challenge& challenge);

/// Whether the parts of a convention that are set are those of that way.
bool keeps_to_only_way(const Challenge& challenge, const Convention& convention);

/// Whether the parts that are set are those of a program that reads and prints the canonical text.
bool is_canonical_program(const Convention& convention);

/// What a function returned, if it is of the declared kinds and not only spelled like them. As an integer,
/// `true` is 1, and so is `1.0`.
std::optional<Value> as_declared(Value returned, const Type& type, const Dialect& dialect);

}  // namespace caddie::inline convention
