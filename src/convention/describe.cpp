#include "convention/describe.hpp"

#include <fmt/core.h>

#include "convention/arguments.hpp"
#include "convention/outcome_result.hpp"
#include "convention/renaming.hpp"

namespace caddie::inline convention {
namespace {

std::string token(const std::string& text) {
  const bool is_plain = !text.empty() && text.size() <= 12 && printable(text) == text &&
                        text.find_first_of(" =,\"") == std::string::npos;
  return is_plain ? text : quote(text, 12);
}

/// Only the symbols that do not stand for themselves.
std::string renamed_cells(const std::optional<Symbols>& symbols) {
  std::string text;
  for (const auto& [canonical, own] : symbols.value_or(Symbols())) {
    const std::string spelled = own.get<std::string>() != nullptr ? symbol_text(own) : label_text(own);
    if (spelled != canonical) text += fmt::format(" {}={}", token(canonical), token(spelled));
  }
  return text.empty() ? text : " with" + text;
}

std::string separated_by(const std::optional<std::string>& separator) {
  if (!separator) return "";
  if (*separator == "\n") return ", one on each line";
  return separator->empty() ? " with no separator"
                            : " separated by " + (*separator == " " ? "spaces" : quote(*separator));
}

/// A grid goes by its shape alone.
std::string encoded_name(const std::string& key, const std::string& name, const Type& type) {
  const Encoding& encoding = encoding_named(key);
  return type.kind == Kind::grid && encoding.shape ? key : replace_all(encoding.description, "{}", name);
}

std::string describe_argument(const Argument& argument, const std::vector<std::size_t>& sources,
                              const Challenge& challenge, Form form) {
  if (argument.as == "constant")
    return argument.constant.is_null() ? "unused" : token(symbol_text(argument.constant));
  if (encoding_named(argument.as).gives == Encoding::Gives::constant)
    return encoding_named(argument.as).description;
  std::vector<std::string> names;
  names.reserve(sources.size());
  for (const std::size_t source : sources) names.push_back(challenge.inputs.at(source).name);
  const std::string name = names.size() == 1 ? names[0] : '[' + join(names, ", ") + ']';
  std::string text = encoded_name(argument.as, argument.spread ? "..." + name : name,
                                  source_type(sources, challenge.inputs));
  if (argument.layout) text = name_of(*argument.layout) + ' ' + text;
  if (argument.joined == true) text += " string";
  text += separated_by(argument.separator);
  if (argument.newline) text += *argument.newline ? " and a newline" : " with no newline";
  if (argument.json)
    text += !*argument.json ? " as plain words" : form == Form::program ? " as JSON" : " parsed as JSON";
  if (!argument.of.empty()) text += " of " + token(argument.of);
  if (argument.base == 1) text += " from 1";
  if (argument.via) text += " from " + name_of(*argument.via);
  return text + renamed_cells(argument.symbols);
}

std::string describe_outcomes(const Challenge& challenge, const Reading& reading) {
  const Sense sense = sense_of(challenge, reading);
  const bool is_exit = reading.from == Channel::exit_code;
  Symbols symbols = reading.symbols.value_or(sense == Sense::value ? Symbols() : fixed_outputs(challenge));
  if (challenge.output.kind == Kind::boolean) std::reverse(symbols.begin(), symbols.end());
  std::vector<std::string> parts;
  for (const auto& [outcome, own] : symbols) {
    std::string value = shown_value(own);
    if (reading.from == Channel::standard_output)
      value = own == Value("") ? "nothing" : token(label_text(own));
    if (sense == Sense::value && label_text(own) == outcome) continue;
    if (sense == Sense::truthiness)
      value = own == Value(true) ? is_exit ? "no error" : "truthy" : is_exit ? "an error" : "falsy";
    if (sense == Sense::emptiness) value = own == Value(true) ? "something" : "nothing";
    parts.push_back(value + " for " + printable(outcome));
  }
  return parts.empty() ? "its result" : join(parts, " and ");
}

std::string describe_result(const Challenge& challenge, const Convention& convention) {
  const Reading& reading = convention.result;
  std::string what = convention.terms == Terms::endless ? "the terms without end"
                     : convention.terms == Terms::first
                         ? convention.base == 0 ? "terms 0 to n" : "the first n terms"
                         : "its result";
  if (challenge.comparison.is_of_outcomes()) {
    what = describe_outcomes(challenge, reading);
  } else {
    what = encoded_name(reading.as.value_or("value"), what, challenge.output) +
           separated_by(reading.separator) + renamed_cells(reading.symbols);
  }
  if (convention.base && convention.terms.value_or(Terms::nth) == Terms::nth)
    what += fmt::format(", counting from {}", *convention.base);
  switch (reading.from.value_or(Channel::standard_output)) {
    case Channel::returned:
      return "returns " + what;
    case Channel::standard_output:
      return "prints " + what;
    case Channel::exit_code:
      return (sense_of(challenge, reading) == Sense::value ? "answers by exit code with " : "ends with ") +
             what;
    case Channel::argument:
      break;
  }
  return fmt::format("changes argument {} into {}", reading.argument.value_or(1), what);
}

/// The arguments of each call in turn.
std::vector<std::string> describe_calls(const Challenge& challenge, const Convention& convention) {
  const auto& arguments = convention.arguments.value();
  const auto sources = argument_sources(arguments, challenge.inputs);
  std::vector<std::string> calls;
  std::size_t next = 0;
  for (const std::size_t size : call_sizes(convention)) {
    std::vector<std::string> parts;
    for (; parts.size() < size; ++next)
      parts.push_back(describe_argument(arguments[next], sources[next], challenge, convention.form.value()));
    calls.push_back(join(parts, ", "));
  }
  return calls;
}

}  // namespace

std::string describe_in_a_sentence(const Challenge& challenge, const Convention& convention) {
  if (convention.form == Form::program) return "A full " + describe(challenge, convention) + '.';
  const auto calls = describe_calls(challenge, convention);
  const std::string& entry = convention.entry.value();
  std::string list = join(calls, ")(");
  if (calls.size() > 1 || convention.arguments.value().size() > 1) list = '(' + list + ')';
  if (calls.size() > 1) list += ", curried,";
  return fmt::format("{} that takes {} and {}.",
                     entry.empty() ? "An anonymous function" : "A function " + printable(entry),
                     list.empty() ? "no input" : list, describe_result(challenge, convention));
}

std::string describe(const Challenge& challenge, const Convention& convention) {
  const auto& arguments = convention.arguments.value();
  const std::string list = join(describe_calls(challenge, convention), ")(");
  const std::string result = describe_result(challenge, convention);
  if (convention.form == Form::function) {
    const std::string& entry = convention.entry.value();
    return fmt::format("{}({}) {}{}", entry.empty() ? "anonymous function " : "function " + printable(entry),
                       list, result, convention.types ? ", typed " + printable(*convention.types) : "");
  }
  if (std::ranges::none_of(arguments, carries_input)) return "program that " + result;
  const std::string via = arguments.back().via ? "" : " from " + name_of(convention.via.value());
  return fmt::format("program that reads {}{} and {}", list, via, result);
}

}  // namespace caddie::inline convention
