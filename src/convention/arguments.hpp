#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "convention/encoding.hpp"

/// From a case's input to what an answer is given. The convention must keep the rules, and have its
/// arguments.
namespace caddie::inline convention {

/// Whether the argument is an input itself, and not a fact about one or a constant.
bool carries_input(const Argument& argument);

/// For each argument, the indices of the inputs it comes from. `inputs.size()` stands for one that there is
/// not.
std::vector<std::vector<std::size_t>> argument_sources(std::span<const Argument> arguments,
                                                       std::span<const Input> inputs);

/// The type of the one input or, for several, of a list of them.
Type source_type(std::span<const std::size_t> sources, std::span<const Input> inputs);

/// How many of the arguments each call of a function takes.
std::vector<std::size_t> call_sizes(const Convention& convention);

/// A list as text: a row on each line, and the separator between single items. Throws Inexpressible if an
/// item could not be told from its neighbours.
std::string separated(const Value& value, const std::string& separator);

struct ProgramInput {
  std::string text;                ///< For stdin.
  std::vector<std::string> words;  ///< For argv.
};

/// The arguments of each call in turn. These throw Inexpressible.
std::vector<Value::List> function_calls(const Challenge& challenge, const Dialect& dialect,
                                        const Convention& convention, std::string_view input);
ProgramInput program_input(const Challenge& challenge, const Dialect& dialect, const Convention& convention,
                           std::string_view input);

/// Whether the answer gets more or fewer single values than the inputs hold, as it does when a number is cut
/// into digits or a list is joined.
bool reshapes(const Challenge& challenge, const Dialect& dialect, const Convention& convention,
              std::string_view input);

/// It is given as the canonical text, where it goes to a program.
inline bool is_plain(const Argument& argument) {
  return argument == Argument{} || argument == Argument{.as = "text"};
}

}  // namespace caddie::inline convention
