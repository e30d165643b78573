#include "convention/only_way.hpp"

#include <algorithm>

#include "convention/arguments.hpp"

namespace caddie::inline convention {
namespace {

Argument only_argument(const Freedoms& freedoms, const Type& type) {
  if (freedoms.io == Io::strict) return {};
  if (type.kind == Kind::grid) return {.as = name_of(freedoms.shapes.at(0))};
  return freedoms.io == Io::argv && type.kind == Kind::list ? Argument{.json = false} : Argument{};
}

bool gives_result_plainly(const Convention& convention, Channel channel) {
  const Reading& reading = convention.result;
  return !convention.terms && !convention.base && reading.from.value_or(channel) == channel && !reading.by &&
         !has_own_spelling(reading);
}

bool is_read_as_it_is(const Reading& reading) {
  return reading.as.value_or("text") == "text" || reading.as == "value";
}

/// Changes the value in place, as far as it gets.
bool make_declared(Value& value, const Type& type, const Dialect& dialect) {
  if (type.kind == Kind::list) {
    auto* items = value.get<Value::List>();
    const auto fits = [&](Value& item) { return make_declared(item, type.item[0], dialect); };
    return items != nullptr && std::ranges::all_of(*items, fits);
  }
  if (dialect.numbers_are_text) return true;
  const bool* truth = value.get<bool>();
  switch (type.kind) {
    case Kind::integer:
      if (truth != nullptr) value = *truth ? 1 : 0;
      [[fallthrough]];
    case Kind::floating:
      return value.as_double() || value.find("$fraction") != nullptr;
    case Kind::boolean:
      return truth != nullptr || value.as_double();
    case Kind::string:
      return value.get<std::string>() != nullptr;
    default:
      return true;
  }
}

}  // namespace

Convention only_convention(const Challenge& challenge) {
  const Freedoms& freedoms = challenge.freedoms;
  std::vector<Argument> arguments;
  arguments.reserve(challenge.inputs.size());
  for (const Input& input : challenge.inputs) arguments.push_back(only_argument(freedoms, input.type));
  if (freedoms.io == Io::function)
    return {.form = Form::function, .arguments = arguments, .result = {.from = Channel::returned}};
  return {.form = Form::program,
          .via = freedoms.io == Io::argv ? Via::arguments : Via::standard_input,
          .arguments = arguments,
          .result = {.from = Channel::standard_output}};
}

std::string_view only_way_rule(const Challenge& challenge) {
  switch (challenge.freedoms.io) {
    case Io::function:
      return "An answer is a function that takes the inputs as its language's own values, and returns the "
             "output as one.";
    case Io::argv:
      return "An answer is a program that takes the inputs as arguments, one for each item of a list, and "
             "prints the output.";
    default:
      return "An answer is a program that reads and prints the canonical text.";
  }
}

bool keeps_to_only_way(const Challenge& challenge, const Convention& convention) {
  if (challenge.freedoms.io == Io::strict) return is_canonical_program(convention);
  const Convention only = only_convention(challenge);
  const auto is_same = [](const Argument& one, const Argument& other) {
    return one == other || (is_plain(one) && is_plain(other));
  };
  const auto is_unset_or = [](const auto& part, const auto& wanted) { return !part || part == wanted; };
  const bool is_function = only.form == Form::function;
  // A compiled function is curried or not by its types.
  return is_unset_or(convention.form, only.form) && is_unset_or(convention.via, only.via) &&
         (convention.curried != true || convention.types) &&
         (!convention.arguments ||
          std::ranges::equal(*convention.arguments, only.arguments.value(), is_same)) &&
         gives_result_plainly(convention, only.result.from.value()) &&
         !(is_function && convention.result.separator) &&
         (is_read_as_it_is(convention.result) || (is_function && challenge.output.kind == Kind::grid));
}

bool is_canonical_program(const Convention& convention) {
  const auto arguments = convention.arguments.value_or(std::vector<Argument>());
  return convention.form != Form::function && convention.via != Via::arguments &&
         std::ranges::all_of(arguments, is_plain) &&
         gives_result_plainly(convention, Channel::standard_output) && is_read_as_it_is(convention.result);
}

std::optional<Value> as_declared(Value returned, const Type& type, const Dialect& dialect) {
  return make_declared(returned, type, dialect) ? std::optional(std::move(returned)) : std::nullopt;
}

}  // namespace caddie::inline convention
