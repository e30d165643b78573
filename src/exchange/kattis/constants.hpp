#pragma once

#include <string>
#include <string_view>

#include "corpus/yaml.hpp"

namespace caddie::exchange::kattis {

/// What stands before and after a constant's `name` or `name.variant`.
struct Brackets {
  std::string_view open = "{{";
  std::string_view close = "}}";
};

inline constexpr Brackets latex_brackets{"\\constant{", "}"};

/// The text with the values of problem.yaml's constants in it. One that is not defined stays as it is
/// written. Throws InputError, at `where`, if that is larger than a source may be.
std::string with_constants(std::string_view text, const YamlNode& problem, Brackets brackets,
                           const Location& where);

}  // namespace caddie::exchange::kattis
