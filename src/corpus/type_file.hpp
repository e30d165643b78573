#pragma once

#include "corpus/yaml.hpp"
#include "model/type.hpp"

namespace caddie::inline corpus {

/// Reads a type's declaration. An input's may also have a `name`.
Type read_type(const YamlNode& node, bool is_input = false);

/// A value of the type: where it wants a string, `007` and `true` are strings. Throws InputError unless
/// valid.
Value read_typed_value(const YamlNode& node, const Type& type);

/// `[least, most]`, or one number.
Range read_range(const YamlNode& node, Range allowed);

/// One ASCII character.
char read_symbol(const YamlNode& node);

}  // namespace caddie::inline corpus
