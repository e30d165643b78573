#pragma once

#include "convention/convention.hpp"
#include "corpus/yaml.hpp"

/// The part of a sidecar that says how the answer is called.
namespace caddie::inline answer {

const std::vector<std::string>& convention_keys();

/// Throws InputError with the file and line.
Convention read_convention(const YamlNode& root);

void add_convention(const Convention& convention, Value::Object& members);

}  // namespace caddie::inline answer
