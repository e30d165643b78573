#pragma once

#include <span>

#include "model/challenge.hpp"

namespace caddie::inline corpus {

/// The map that declares the type in challenge.yaml, with ranges in full.
Value::Object declaration(const Type& type);

/// The value of `inputs`.
Value declarations(std::span<const Input> inputs);

/// The value of `compare`: the mode's name, or a map if it has settings.
Value declaration(const Comparison& comparison);

/// The narrowest kind that holds all the values, or `any`. It has no bounds: examples cannot show any.
Type common_type(std::span<const Value> values);

}  // namespace caddie::inline corpus
