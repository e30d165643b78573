#pragma once

#include <string>

#include "model/challenge.hpp"

/// Each rule as a sentence, made from the settings that enforce it so that the two cannot differ.
namespace caddie::rule {

std::string shapes(const Challenge& challenge);
std::string input_symbols(const Challenge& challenge);
std::string positions(const Challenge& challenge);
std::string dimensions(const Challenge& challenge);
std::string output(const Challenge& challenge);
std::string wrapper(const Challenge& challenge);

inline constexpr std::size_t max_arguments = 8;
inline constexpr std::int64_t max_small_number = 9999;
inline constexpr std::string_view no_code =
    "A symbol or a constant is one character, a boolean, null or a number of at most four digits, and "
    "there are at most 8 arguments besides the inputs.";
inline constexpr std::string_view entry = "An entry is the name of a function.";
inline constexpr std::string_view flags = "Flags are not counted, so they carry no code and name no file.";
inline constexpr std::string_view whole_input = "The arguments give all of the input, and only the input.";

}  // namespace caddie::rule
