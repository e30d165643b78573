#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "model/value.hpp"

namespace caddie::inline model {

inline constexpr std::size_t max_json_depth = 100;

/// Integers stay exact. Throws InputError with the line for bad syntax or nesting past the limit.
Value parse_json(std::string_view text, const Location& where = {});

/// As `parse_json`, but gives nothing in place of throwing.
std::optional<Value> try_parse_json(std::string_view text);

/// One line. A grid is a list of its rows, and bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Value& value);
void append_json(std::string& out, const Value& value);

}  // namespace caddie::inline model
