#pragma once

#include <string>

#include "model/challenge.hpp"

/// Each rule as a sentence, made from the settings that enforce it so that the two cannot differ.
namespace caddie::inline convention {

/// The challenge's freedoms. A violation quotes one of these, or a rule of every challenge.
std::vector<std::string> freedom_sentences(const Challenge& challenge);
std::vector<std::string> restriction_sentences(const Restrictions& restrictions);

}  // namespace caddie::inline convention

namespace caddie::inline convention::rule {

/// What was done, and the rule against it.
std::string breach(std::string_view what, std::string_view rule);

/// Whether a symbol or a constant keeps `no_code`.
bool is_small(const Value& value);
/// Whether the text keeps `separator`.
bool is_separator(std::string_view text);

std::string shapes(const Challenge& challenge);
std::string input_symbols(const Challenge& challenge);
std::string positions(const Challenge& challenge);
std::string dimensions(const Challenge& challenge);
std::string output(const Challenge& challenge);
std::string counting(const Challenge& challenge);
std::string named(const Challenge& challenge);
std::string wrapper(const Challenge& challenge);
std::string forbid(const Regex& regex);
std::string require(const Regex& regex);

inline constexpr std::size_t max_arguments = 8;
inline constexpr std::size_t max_flags = 8;
inline constexpr std::int64_t max_small_number = 9999;
inline constexpr std::string_view no_code =
    "A symbol or a constant is one character, a boolean, null or a number of at most four digits, and "
    "there are at most 8 arguments besides the inputs.";
inline constexpr std::string_view separator = "A separator is at most 4 bytes, with no letter or digit.";
inline constexpr std::string_view no_operator = "A separator may not make the input an expression.";
inline constexpr std::string_view encoding = "An answer is counted in an encoding that its language reads.";
inline constexpr std::string_view entry = "An entry is the name of a function.";
inline constexpr std::string_view flags =
    "Flags carry no code and name no file, unless the language allows one at its size.";
inline constexpr std::string_view source_checker = "The source must pass the challenge's own check.";
inline constexpr std::string_view whole_input = "The arguments give all of the input, and only the input.";

}  // namespace caddie::inline convention::rule
