#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/value.hpp"

/// The programs that Caddie writes for a package, or for a challenge made from one. Each is one file, since
/// that is what every judge can run.
namespace caddie::exchange::kattis {

inline constexpr std::string_view script_extension = "py";

/// The template `name`, with the templates that it imports and with these settings inside it.
std::string render_script(std::string_view name, const Value& settings);

/// The settings, if `text` is exactly what `render_script` makes of them.
std::optional<Value> script_settings(std::string_view name, std::string_view text);

}  // namespace caddie::exchange::kattis
