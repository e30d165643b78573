#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/names.hpp"

namespace caddie::inline convention {

enum class Form { program, function };
enum class Via { standard_input, arguments };
enum class Channel { returned, standard_output, exit_code, argument };
/// What tells the outcomes of a decision apart.
enum class Sense { value, truthiness, emptiness };
/// Which terms of a sequence an answer gives.
enum class Terms { nth, first, endless };

inline Spellings spellings(Form) {
  return {"program", "function"};
}
inline Spellings spellings(Via) {
  return {"stdin", "argv"};
}
inline Spellings spellings(Channel) {
  return {"return", "stdout", "exit-code", "argument"};
}
inline Spellings spellings(Sense) {
  return {"value", "truthiness", "emptiness"};
}
inline Spellings spellings(Terms) {
  return {"nth", "first", "endless"};
}

/// From a canonical symbol or output to the answer's own. One that is not listed stands for itself.
using Symbols = std::vector<std::pair<std::string, Value>>;

struct Argument {
  std::string as = "value";  ///< The key of its Encoding.
  /// The names of the inputs it comes from: none for the only or the next one, and several for one list of
  /// them.
  std::vector<std::string> inputs;
  std::optional<Symbols> symbols;
  std::optional<Layout> layout;  ///< Of text and lines.
  std::optional<bool> joined;    ///< Whether a flat grid is one string.
  std::optional<bool> newline;   ///< Whether its text ends in one: by default a program's does.
  std::optional<bool> json;  ///< Whether a program gets JSON, or a function parsed JSON, and not plain text.
  std::optional<std::string> separator;  ///< Makes a list one text, with this between its items.
  bool spread = false;                   ///< A function gets each item of a list as an argument.
  std::optional<Via> via;                ///< Over the convention's.
  std::string of;                        ///< The symbol whose row or column this is.
  std::optional<int> base;               ///< Of a row or column.
  Value constant;

  bool operator==(const Argument&) const = default;
};

/// Where the result is found and how it is read.
struct Reading {
  std::optional<Channel> from;
  std::optional<int> argument;    ///< Which one is changed, from 1.
  std::optional<std::string> as;  ///< The key of its Encoding.
  std::optional<Symbols> symbols;
  std::optional<Sense> by;
  std::optional<std::string> separator;  ///< Between the items of a list that comes as text.
  bool preamble = false;                 ///< Blank lines, or the language's own echo, come first.

  bool operator==(const Reading&) const = default;
};

/// An item on each line is a list's text under any rules.
inline bool has_own_spelling(const Reading& reading) {
  return reading.separator.value_or("\n") != "\n" || reading.preamble;
}

/// How an answer is called. A sidecar may leave any part unset; inference sets the rest.
struct Convention {
  std::optional<Form> form;
  std::optional<std::string> entry;  ///< Empty for an anonymous function.
  std::optional<std::string> types;  ///< Of a compiled function, as its language's harness spells them.
  std::optional<bool> curried;
  std::vector<int> groups;  ///< How many arguments each call of a curried function takes; default one.
  std::optional<Via> via;
  std::optional<std::vector<Argument>> arguments;
  Reading result;
  std::optional<Terms> terms;
  std::optional<int> base;  ///< What it counts a sequence's places, or the challenge's indices, from.

  bool operator==(const Convention&) const = default;
};

/// Whether the site's default ways in and out apply. A challenge on grids has freedoms of its own instead.
inline bool has_site_defaults(const Challenge& challenge) {
  const auto is_grid = [](const Input& input) { return input.type.kind == Kind::grid; };
  return challenge.freedoms.io == Io::site &&
         std::none_of(challenge.inputs.begin(), challenge.inputs.end(), is_grid);
}

inline bool allows_function(const Freedoms& freedoms) {
  return freedoms.io == Io::site || freedoms.io == Io::function;
}

inline bool requires_function(const Freedoms& freedoms) {
  return freedoms.io == Io::function || !freedoms.entry.empty();
}

/// Whether those defaults reach the result: they do not where its very bytes are the task.
inline bool has_free_spelling(const Challenge& challenge) {
  const auto mode = challenge.comparison.mode;
  return has_site_defaults(challenge) && challenge.output.kind != Kind::grid &&
         mode != Comparison::Mode::exact && mode != Comparison::Mode::quine;
}

}  // namespace caddie::inline convention
