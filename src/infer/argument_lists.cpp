#include "infer/argument_lists.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "convention/arguments.hpp"
#include "infer/grid_ways.hpp"
#include "infer/value_ways.hpp"

namespace caddie::infer {
namespace {

constexpr std::size_t most_permuted_inputs = 3;

bool takes_pointers(const Problem& problem, Form form) {
  return form == Form::function && is_native_to(encoding_named("buffer"), problem.dialect());
}

ArgumentLists completions(const Problem& problem, const std::vector<Argument>& declared, Form form) {
  const auto& inputs = problem.challenge.inputs;
  const auto sources = argument_sources(declared, inputs);
  ArgumentLists lists{{}};
  for (std::size_t i = 0; i < declared.size(); ++i) {
    ArgumentLists ways{{{declared[i]}}};
    if (carries_input(declared[i])) {
      const Type type = source_type(sources[i], inputs);
      ways = type.kind == Kind::grid ? settled_grid_ways(problem.challenge, type.grid, declared[i], form)
                                     : settled_value_ways(problem, type, declared[i], form);
    }
    lists = product(lists, ways);
  }
  // A row and a column count from the same number.
  if (std::ranges::none_of(declared, [](const Argument& argument) { return argument.base.has_value(); }))
    append(lists, coordinates_from_one(lists));
  return lists;
}

ArgumentLists for_one_input(const Problem& problem, const Value& sample, Form form) {
  const Type& type = problem.challenge.inputs[0].type;
  if (type.kind == Kind::grid) return grid_ways_with_extras(problem.challenge, type.grid, form);
  ArgumentLists lists = value_ways(problem, type, sample, form);
  if (is_kind<Kind::list, Kind::string>(type)) append(lists, beside(lists, {{{{.as = "length"}}, 1}}, form));
  // Among several inputs, this would double the guesses for little.
  if (form == Form::function && type.kind != Kind::list && has_site_defaults(problem.challenge))
    lists.push_back({{{.as = "singleton"}}, 2});
  return lists;
}

/// An argument for each input, in their order. Inputs of one type are taken one way, which is one choice.
ArgumentLists one_for_each(const Problem& problem, const Values& samples, Form form) {
  const auto& inputs = problem.challenge.inputs;
  ArgumentLists lists{{}};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Type& type = inputs[i].type;
    const auto is_alike = [&](const Input& other) { return has_same_kinds(other.type, type); };
    const auto first_alike =
        static_cast<std::size_t>(std::ranges::find_if(inputs, is_alike) - inputs.begin());
    if (type.kind == Kind::grid) {
      lists = product(lists, grid_ways(problem.challenge, type.grid, form));
    } else if (first_alike == i) {
      lists = product(lists, value_ways(problem, type, samples[i], form));
    } else {
      for (auto& list : lists) list.arguments.push_back(list.arguments[first_alike]);
    }
  }
  return lists;
}

/// All the inputs as one list, which a program may also read from one line.
ArgumentLists all_as_one(const Problem& problem, const Values& samples, const std::vector<std::size_t>& order,
                         Form form) {
  const auto& inputs = problem.challenge.inputs;
  Value::List sample;
  std::vector<std::string> names;
  for (const std::size_t index : order) {
    sample.push_back(samples[index]);
    names.push_back(inputs[index].name);
  }
  ArgumentLists lists = value_ways(problem, source_type(order, inputs), sample, form);
  std::erase_if(lists, [](const ArgumentList& list) { return list.arguments[0].spread; });
  for (auto& list : lists) {
    list.arguments[0].inputs = names;
    // For a program, spaces between the inputs are no more unusual than a list of them.
    list.oddity += list.arguments[0].separator ? 0 : 1;
  }
  return lists;
}

ArgumentLists for_several_inputs(const Problem& problem, const Values& samples, Form form) {
  const auto& inputs = problem.challenge.inputs;
  const ArgumentLists in_order = one_for_each(problem, samples, form);
  ArgumentLists lists;
  std::vector<std::size_t> order(inputs.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    const bool is_usual = std::ranges::is_sorted(order);
    for (const auto& list : in_order) {
      ArgumentList& moved = lists.emplace_back(ArgumentList{.oddity = list.oddity + (is_usual ? 0 : 1)});
      for (const std::size_t index : order) {
        moved.arguments.push_back(list.arguments[index]);
        if (!is_usual) moved.arguments.back().inputs = {inputs[index].name};
      }
    }
    if (has_site_defaults(problem.challenge))
      append(lists, all_as_one(problem, samples, order, form), is_usual ? 0 : 1);
  } while (inputs.size() <= most_permuted_inputs && std::next_permutation(order.begin(), order.end()));
  return lists;
}

/// Where a list is a bare pointer, its length goes beside it among other inputs too.
ArgumentLists with_lengths(const ArgumentLists& lists, const std::vector<Input>& inputs) {
  ArgumentLists longer;
  for (const auto& list : lists) {
    const auto sources = argument_sources(list.arguments, inputs);
    std::array<ArgumentList, 3> placed;  // Each length after its list, before it, or at the end.
    std::vector<Argument> lengths;
    for (std::size_t i = 0; i < sources.size() && sources[i].size() == 1; ++i) {
      const Input& input = inputs[sources[i][0]];
      Argument argument = list.arguments[i];
      argument.inputs = {input.name};
      const bool has_length = input.type.kind == Kind::list || argument.as == "code-points";
      if (has_length) lengths.push_back({.as = "length", .inputs = {input.name}});
      if (has_length) placed[1].arguments.push_back(lengths.back());
      for (auto& one : placed) one.arguments.push_back(argument);
      if (has_length) placed[0].arguments.push_back(lengths.back());
    }
    if (lengths.empty()) continue;
    placed[2].arguments.insert(placed[2].arguments.end(), lengths.begin(), lengths.end());
    append(longer, {placed.begin(), placed.end()}, list.oddity + 1);
  }
  return longer;
}

ArgumentLists for_the_inputs(const Problem& problem, Form form) {
  const auto& inputs = problem.challenge.inputs;
  if (inputs.empty() || std::ranges::all_of(problem.examples, &std::string::empty, &Case::input)) {
    // A function may ignore an argument, and a program such as a stream editor's runs only on a line.
    return {{}, {{{.as = "constant", .constant = form == Form::program ? Value("") : Value()}}, 1}};
  }
  const Values samples = parse_inputs(problem.examples[0].input, inputs);
  if (inputs.size() == 1) return for_one_input(problem, samples[0], form);
  ArgumentLists lists = for_several_inputs(problem, samples, form);
  if (takes_pointers(problem, form)) append(lists, with_lengths(lists, inputs));
  return lists;
}

}  // namespace

ArgumentLists argument_lists(const Problem& problem, Form form) {
  if (const auto& declared = problem.declared().arguments) return completions(problem, *declared, form);
  ArgumentLists lists = for_the_inputs(problem, form);
  if (takes_pointers(problem, form)) append(lists, beside(lists, {{{{.as = "buffer"}}, 1}}, form));
  return lists;
}

}  // namespace caddie::infer
