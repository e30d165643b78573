#include "convention/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "convention/arguments.hpp"
#include "convention/freedoms.hpp"
#include "convention/grid_rules.hpp"
#include "convention/only_way.hpp"
#include "convention/renaming.hpp"
#include "convention/view.hpp"

namespace caddie::inline convention {
namespace {

using Violation = std::optional<std::string>;
using rule::breach;

bool is_name(std::string_view entry) {
  const auto is_letter = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
  };
  const bool is_symbols =
      entry.size() <= 4 && entry.find_first_not_of(R"(!#$%&*+-./:<=>?@\^|~)") == entry.npos;
  const std::string_view word = entry.substr(0, entry.find_last_not_of('\'') + 1);
  return is_symbols || (entry.size() <= 64 && std::all_of(word.begin(), word.end(), is_letter));
}

Violation separator_violation(const std::optional<std::string>& separator) {
  if (!separator || rule::is_separator(*separator)) return std::nullopt;
  return breach("the separator is " + quote(*separator), rule::separator);
}

/// Whether the items with this between them could be run as code, as `1+2` can. Counting the separator would
/// not do, since it saves the answer all of its parsing too.
bool is_operator(const Argument& argument, const Type& type) {
  std::string marks = argument.separator.value_or("");
  std::erase_if(marks, [](unsigned char byte) { return byte <= ' '; });
  if (marks.find_first_not_of(",;_#") == std::string::npos || marks == ":" || marks == ".") return false;
  // These join words, rows and the three numbers of a date.
  const bool is_text = innermost(type).kind == Kind::string || innermost(type).kind == Kind::grid;
  if (marks == "-" || marks == "/") return !is_text && argument.inputs.size() != 3;
  return marks != "|" || !is_text;
}

Violation argument_violation(const Challenge& challenge, const Argument& argument, const Type& type) {
  const Encoding& encoding = encoding_named(argument.as);
  if (encoding.gives == Encoding::Gives::size && !challenge.freedoms.dimensions)
    return breach(fmt::format("the {} is an argument", argument.as), rule::dimensions(challenge));
  if (!reaches(encoding, type))
    return breach(fmt::format("{} does not fit an input of the type {}", argument.as, name_of(type.kind)),
                  rule::whole_input);
  if (argument.symbols && type.kind != Kind::grid)
    return breach("only a grid has symbols", rule::whole_input);
  if (auto violation = separator_violation(argument.separator)) return violation;
  if (!is_operator(argument, type)) return std::nullopt;
  return breach("the separator is " + quote(argument.separator.value_or("")), rule::no_operator);
}

Violation arguments_violation(const Challenge& challenge, const Dialect& dialect,
                              const std::vector<Argument>& arguments) {
  const auto& inputs = challenge.inputs;
  if (arguments.size() > inputs.size() + rule::max_arguments)
    return breach("there are " + counted(arguments.size(), "argument"), rule::no_code);
  const auto sources = argument_sources(arguments, inputs);
  std::vector<std::vector<const Argument*>> by_input(inputs.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = arguments[i];
    const Encoding& encoding = encoding_named(argument.as);
    if (!encoding.native_type.empty() && !is_native_to(encoding, dialect))
      return breach("the language has no " + argument.as, rule::whole_input);
    if (encoding.gives == Encoding::Gives::constant) {
      if (rule::is_small(argument.constant)) continue;
      return breach(fmt::format("the constant {} could carry code", quote(symbol_text(argument.constant))),
                    rule::no_code);
    }
    for (const std::size_t source : sources[i]) {
      if (source == inputs.size() || std::count(sources[i].begin(), sources[i].end(), source) > 1)
        return breach(
            fmt::format("argument {} comes from no input of the challenge, or from one twice", i + 1),
            rule::whole_input);
      by_input[source].push_back(&argument);
    }
    if (auto violation = argument_violation(challenge, argument, source_type(sources[i], inputs)))
      return violation;
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto& taken = by_input[i];
    // Undeclared, there may be no input to give.
    if (challenge.typed &&
        std::none_of(taken.begin(), taken.end(), [](const Argument* one) { return carries_input(*one); }))
      return breach(fmt::format("no argument gives the input {}", quote(inputs[i].name)), rule::whole_input);
    if (inputs[i].type.kind != Kind::grid) continue;
    if (auto violation = grid_violation(challenge, inputs[i].type.grid, taken)) return violation;
  }
  return std::nullopt;
}

Violation symbols_violation(const Challenge& challenge, const Reading& reading) {
  const bool is_grid = challenge.output.kind == Kind::grid;
  const auto outcomes = renamable_outputs(challenge);
  const Symbols fixed = fixed_outputs(challenge);
  Symbols all = reading.symbols.value_or(Symbols());
  for (const auto& [canonical, own] : all) {
    const std::string what = fmt::format("{} is output as {}", quote(canonical), quote(symbol_text(own)));
    if (std::find(outcomes.begin(), outcomes.end(), canonical) == outcomes.end()) {
      return breach(what + ", but is not an output that can be renamed", rule::output(challenge));
    }
    const Value* required = find_symbol(fixed, canonical);
    if (required != nullptr && symbol_text(*required) != symbol_text(own))
      return breach(what, rule::output(challenge));
    if (is_grid && !rule::is_small(own)) return breach(what, rule::no_code);
  }
  // In a grid, a symbol that is not listed stands for itself.
  for (const auto& canonical : outcomes) {
    const bool is_itself = find_symbol(fixed, canonical) != nullptr || (is_grid && reading.symbols);
    if (is_itself && find_symbol(all, canonical) == nullptr) all.emplace_back(canonical, canonical);
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t k = 0; k < i; ++k) {
      if (is_grid ? cell_token(all[i].second) != cell_token(all[k].second) : all[i].second != all[k].second)
        continue;
      return breach(fmt::format("{} and {} are both output as {}", quote(all[k].first), quote(all[i].first),
                                quote(symbol_text(all[i].second))),
                    rule::output(challenge));
    }
  }
  return std::nullopt;
}

Violation reading_violation(const Challenge& challenge, const Reading& reading) {
  const Type& type = challenge.output;
  const auto mode = challenge.comparison.mode;
  const Encoding& encoding = encoding_named(reading.as.value_or("value"));
  if (type.kind == Kind::grid && encoding.shape && !challenge.freedoms.allows(*encoding.shape))
    return breach("the output's shape is " + encoding.key, rule::shapes(challenge));
  const bool is_plain = encoding.shape || encoding.key == "value";
  if (!is_plain && (encoding.read == nullptr || !reaches(encoding, type)))
    return breach(
        fmt::format("a result of the type {} cannot be read as {}", name_of(type.kind), encoding.key),
        rule::output(challenge));
  if ((!is_plain || has_own_spelling(reading)) && !has_free_spelling(challenge))
    return breach("the result is spelled in a way of its own", rule::output(challenge));
  if (reading.by && mode != Comparison::Mode::decision && reading.by != sense_of(challenge, {}))
    return breach("the outcomes are told by " + name_of(*reading.by), rule::output(challenge));
  if (auto violation = separator_violation(reading.separator)) return violation;
  return symbols_violation(challenge, reading);
}

Violation view_violation(const Challenge& challenge, const Convention& convention) {
  if (convention.terms && !challenge.is_sequence)
    return breach("it gives the terms of a sequence", rule::counting(challenge));
  if (convention.base && !challenge.is_sequence && challenge.freedoms.indices.empty())
    return breach(fmt::format("it counts from {}", *convention.base), rule::counting(challenge));
  return std::nullopt;
}

}  // namespace

Violation convention_violation(const Challenge& challenge, const Dialect& dialect,
                               const Convention& convention) {
  if (challenge.freedoms.io != Io::site && !keeps_to_only_way(challenge, convention))
    return breach("it is called in another way", only_way_rule(challenge));
  const std::string& entry = challenge.freedoms.entry;
  if (!entry.empty() && (convention.form == Form::program || convention.entry.value_or(entry) != entry))
    return breach("its sidecar makes it a program, or names another function", rule::named(challenge));
  if (convention.entry && !is_name(*convention.entry))
    return breach("the entry is " + quote(*convention.entry), rule::entry);
  if (auto violation = view_violation(challenge, convention)) return violation;
  std::optional<View> view;
  if (convention.terms) view.emplace(challenge, convention);
  const Challenge& posed = view ? view->posed() : challenge;
  if (convention.arguments) {
    if (auto violation = arguments_violation(posed, dialect, *convention.arguments)) return violation;
  }
  return reading_violation(posed, convention.result);
}

}  // namespace caddie::inline convention
