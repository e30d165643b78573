#include "convention/arguments.hpp"

#include <algorithm>

#include "convention/renaming.hpp"
#include "model/json.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

/// Linux's MAX_ARG_STRLEN, which counts the final NUL.
constexpr std::size_t longest_word_of_argv = 131072;
/// Half of what Linux allows with the usual 8 MiB of stack, which leaves room for the command.
constexpr std::size_t most_bytes_of_argv = std::size_t{1} << 20;

bool is_list(const Value& value) {
  return value.get<Value::List>() != nullptr;
}

void add_leaves(const Value& value, std::vector<std::string>& leaves) {
  if (!is_list(value)) return leaves.push_back(symbol_text(value));
  for (const auto& item : *value.get<Value::List>()) add_leaves(item, leaves);
}

Value::List encode_each(const Challenge& challenge, const Dialect& dialect,
                        std::span<const Argument> arguments, std::string_view input) {
  Values values = parse_inputs(input, challenge.inputs);
  const auto is_as_it_is = [](const Argument& argument) { return argument == Argument{}; };
  const auto is_grid = [](const Value& value) { return value.get<Grid>() != nullptr; };
  // The usual case, in which a copy would cost as much as the parsing.
  if (arguments.size() == values.size() && std::ranges::all_of(arguments, is_as_it_is) &&
      std::ranges::none_of(values, is_grid))
    return values;
  const auto all_sources = argument_sources(arguments, challenge.inputs);
  Value::List encoded;
  for (const auto& argument : arguments) {
    const auto& sources = all_sources[encoded.size()];
    const Encoding& encoding = encoding_named(argument.as);
    Value written;
    if (encoding.gives == Encoding::Gives::constant) {
      written = encoding.write({{}, {}, argument, dialect});
    } else if (sources.size() == 1) {
      written =
          write_as(encoding, {values.at(sources[0]), challenge.inputs[sources[0]].type, argument, dialect});
    } else {
      Value::List together;
      for (const std::size_t source : sources) together.push_back(values.at(source));
      written = write_as(encoding,
                         {std::move(together), source_type(sources, challenge.inputs), argument, dialect});
    }
    encoded.push_back(argument.separator ? separated(written, *argument.separator) : std::move(written));
  }
  return encoded;
}

/// A word for each item, with spaces inside a row.
std::vector<std::string> plain_words(const Value& value) {
  if (!is_list(value)) return {symbol_text(value)};
  std::vector<std::string> words;
  for (const auto& item : *value.get<Value::List>()) words.push_back(join(plain_words(item), " "));
  return words;
}

/// A row or a string on each line, and anything smaller between spaces.
std::string_view plain_separator(const Value& value, const Argument& argument) {
  const auto* items = value.get<Value::List>();
  const bool holds_scalars = items != nullptr && !items->empty() && !is_list(items->front()) &&
                             (argument.as == "flat" || items->front().get<std::string>() == nullptr);
  return holds_scalars ? " " : "\n";
}

bool reads_canonical_text(const Challenge& challenge, const Convention& convention) {
  const auto& arguments = convention.arguments.value();
  if (convention.via == Via::arguments || arguments.size() != challenge.inputs.size()) return false;
  return std::all_of(arguments.begin(), arguments.end(), is_plain);
}

void check_argv(const std::vector<std::string>& words) {
  std::size_t bytes = 0;
  for (const auto& word : words) {
    if (word.find('\0') != std::string::npos) throw Inexpressible("a NUL cannot go in argv");
    bytes += word.size() + 1 + sizeof(char*);
    if (word.size() >= longest_word_of_argv || bytes > most_bytes_of_argv)
      throw Inexpressible("the input is too long for argv");
  }
}

}  // namespace

std::string separated(const Value& value, const std::string& separator) {
  const auto* items = value.get<Value::List>();
  if (items == nullptr) return symbol_text(value);
  std::vector<std::string> parts;
  if (!items->empty() && std::all_of(items->begin(), items->end(), is_list)) {
    for (const auto& row : *items) parts.push_back(separated(row, separator));
    return join(parts, "\n");
  }
  add_leaves(value, parts);
  for (const auto& part : parts) {
    if (separator.empty() ? !code_point(part) : part.find(separator) != std::string::npos)
      throw Inexpressible(quote(part) + " cannot be told from its neighbours in a list separated by " +
                          quote(separator));
  }
  return join(parts, separator);
}

bool carries_input(const Argument& argument) {
  return encoding_named(argument.as).gives == Encoding::Gives::input;
}

std::vector<std::vector<std::size_t>> argument_sources(std::span<const Argument> arguments,
                                                       std::span<const Input> inputs) {
  std::vector<std::vector<std::size_t>> all;
  std::size_t next = 0;
  std::size_t last = 0;
  for (const auto& argument : arguments) {
    auto& sources = all.emplace_back();
    for (const auto& name : argument.inputs) {
      const auto is_named = [&](const Input& input) { return input.name == name; };
      sources.push_back(std::find_if(inputs.begin(), inputs.end(), is_named) - inputs.begin());
    }
    const bool is_input = carries_input(argument);
    if (sources.empty())
      sources.push_back(std::min(is_input && inputs.size() > 1 ? next : last, inputs.size()));
    if (is_input) next = (last = sources.back()) + 1;
  }
  return all;
}

Type source_type(std::span<const std::size_t> sources, std::span<const Input> inputs) {
  const Type& first = inputs[sources[0]].type;
  if (sources.size() == 1) return first;
  const bool is_uniform = std::all_of(sources.begin(), sources.end(), [&](std::size_t source) {
    return has_same_kinds(inputs[source].type, first);
  });
  return {.kind = Kind::list, .item = {is_uniform ? first : Type{.kind = Kind::any}}};
}

std::vector<std::size_t> call_sizes(const Convention& convention) {
  std::size_t left = convention.arguments.value().size();
  if (convention.curried != true) return {left};
  const auto& groups = convention.groups;
  std::vector<std::size_t> sizes;
  // A group of none is a call with no arguments, as in f(x)().
  while (sizes.empty() || left > 0 || (sizes.size() < groups.size() && groups[sizes.size()] == 0)) {
    sizes.push_back(std::min<std::size_t>(left, sizes.size() < groups.size() ? groups[sizes.size()] : 1));
    left -= sizes.back();
  }
  return sizes;
}

std::vector<Value::List> function_calls(const Challenge& challenge, const Dialect& dialect,
                                        const Convention& convention, std::string_view input) {
  const auto& arguments = convention.arguments.value();
  Value::List encoded = encode_each(challenge, dialect, arguments, input);
  std::vector<Value::List> calls;
  std::size_t next = 0;
  for (const std::size_t size : call_sizes(convention)) {
    Value::List& call = calls.emplace_back();
    for (const std::size_t end = next + size; next < end; ++next) {
      Value& value = encoded[next];
      auto* text = value.get<std::string>();
      if (text != nullptr && arguments[next].newline == true) *text += '\n';
      if (text != nullptr && arguments[next].json == true) value = read_literal(*text).value_or(*text);
      if (auto* items = value.get<Value::List>(); items != nullptr && arguments[next].spread) {
        std::move(items->begin(), items->end(), std::back_inserter(call));
      } else {
        call.push_back(std::move(value));
      }
    }
  }
  return calls;
}

bool reshapes(const Challenge& challenge, const Dialect& dialect, const Convention& convention,
              std::string_view input) try {
  const auto count_leaves = [&](std::span<const Argument> arguments) {
    std::vector<std::string> leaves;
    add_leaves(encode_each(challenge, dialect, arguments, input), leaves);
    return leaves.size();
  };
  return count_leaves(convention.arguments.value()) !=
         count_leaves(std::vector<Argument>(challenge.inputs.size()));
} catch (const Inexpressible&) {
  return false;
}

ProgramInput program_input(const Challenge& challenge, const Dialect& dialect, const Convention& convention,
                           std::string_view input) {
  if (reads_canonical_text(challenge, convention)) return {std::string(input)};
  const auto& arguments = convention.arguments.value();
  const Value::List encoded = encode_each(challenge, dialect, arguments, input);
  ProgramInput given;
  for (std::size_t i = 0; i < encoded.size(); ++i) {
    const Argument& argument = arguments[i];
    const Value* cells = encoded[i].find("$cells");
    const Value& value = cells != nullptr ? *cells : encoded[i];
    const bool is_text = value.get<std::string>() != nullptr || argument.as == "lines";
    const auto words = argument.json.value_or(!is_text) ? std::vector{to_json(value)} : plain_words(value);
    if ((argument.via ? argument.via : convention.via) == Via::arguments) {
      given.words.insert(given.words.end(), words.begin(), words.end());
    } else {
      const auto spans_lines = [](const std::string& word) { return word.find('\n') != std::string::npos; };
      if (is_list(value) && std::ranges::any_of(words, spans_lines))
        throw Inexpressible("an item that holds a newline cannot be a line of stdin");
      given.text += join(words, plain_separator(value, argument)) + (argument.newline == false ? "" : "\n");
    }
  }
  check_argv(given.words);
  return given;
}

}  // namespace caddie::inline convention
