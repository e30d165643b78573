#include "infer/grid_ways.hpp"

#include <algorithm>
#include <numeric>

#include "convention/encoding.hpp"

namespace caddie::infer {
namespace {

constexpr std::size_t most_permuted_symbols = 4;

/// Every assignment of 0,1,2… and of 1,2,3… to the symbols. `merged` gets the value of the first.
std::vector<Symbols> numberings(const std::string& symbols, std::optional<char> merged = {}) {
  std::string apart = symbols;
  if (merged) std::erase(apart, *merged);
  std::vector<Symbols> all;
  if (apart.empty() || apart.size() > 9) return all;
  for (const int lowest : {0, 1}) {
    std::vector<int> numbers(apart.size());
    std::iota(numbers.begin(), numbers.end(), lowest);
    do {
      Symbols& numbering = all.emplace_back();
      for (std::size_t i = 0; i < apart.size(); ++i)
        numbering.emplace_back(std::string(1, apart[i]), numbers[i]);
      if (merged) numbering.emplace_back(std::string(1, *merged), numbers[0]);
    } while (apart.size() <= most_permuted_symbols && std::next_permutation(numbers.begin(), numbers.end()));
  }
  return all;
}

void vary_symbols(ArgumentLists& lists, const Challenge& challenge, const GridRules& rules, bool is_text) {
  std::vector<Symbols> choices;
  if (challenge.freedoms.input_symbols) choices = numberings(rules.symbols);
  if (!is_text && rules.symbols.find_first_not_of("0123456789") == std::string::npos) {
    Symbols& digits = *choices.emplace(choices.begin());
    for (const char digit : rules.symbols) digits.emplace_back(std::string(1, digit), digit - '0');
  }
  const ArgumentLists canonical = lists;
  for (const auto& symbols : choices) {
    for (ArgumentList list : canonical) {
      list.arguments[0].symbols = symbols;
      ++list.oddity;
      lists.push_back(std::move(list));
    }
  }
}

/// Given its coordinates, an answer may want the marker in the grid or not.
ArgumentLists without_marker(ArgumentLists lists, const GridRules& rules, char marker) {
  std::vector<Symbols> choices = numberings(rules.symbols, marker);
  choices.insert(choices.begin(), {{std::string(1, marker), rules.symbols.substr(0, 1)}});
  std::erase_if(
      lists, [](const ArgumentList& list) { return list.arguments[0].symbols || list.arguments[0].newline; });
  for (std::size_t i = 0, count = lists.size(); i < count; ++i) {
    for (const auto& symbols : choices) {
      lists.push_back(lists[i]);
      lists.back().arguments[0].symbols = symbols;
    }
  }
  return lists;
}

}  // namespace

ArgumentLists settled_grid_ways(const Challenge& challenge, const GridRules& rules, const Argument& argument,
                                Form form) {
  ArgumentLists lists{{{argument}}};
  const Shape shape = encoding_named(argument.as).shape.value_or(Shape::text);
  const bool is_text = shape == Shape::text || shape == Shape::lines;
  if (shape == Shape::flat && !argument.joined) vary(lists, 0, [](Argument& last) { last.joined = true; });
  if (is_text && !argument.layout && rules.layout != Layout::compact) {
    vary(lists, 1, [](Argument& last) { last.layout = Layout::compact; });
    if (rules.layout == Layout::indented) {
      lists.push_back(lists.back());
      lists.back().arguments[0].layout = Layout::spaced;
    }
  }
  if (!argument.symbols) vary_symbols(lists, challenge, rules, is_text);
  if (form == Form::program && !argument.json) {
    vary(lists, 1, [&](Argument& last) { last.json = is_text; });
  } else if (form == Form::function && shape == Shape::text && !argument.newline) {
    vary(lists, 1, [](Argument& last) { last.newline = true; });
  }
  return lists;
}

ArgumentLists grid_ways(const Challenge& challenge, const GridRules& rules, Form form) {
  ArgumentLists lists;
  for (const Shape shape : challenge.freedoms.shapes) {
    const int oddity = (shape != Shape::text && form == Form::program ? 1 : 0) +
                       (shape == Shape::flat || shape == Shape::dict ? 1 : 0);
    append(lists,
           product({{.oddity = oddity}}, settled_grid_ways(challenge, rules, {.as = name_of(shape)}, form)));
  }
  return lists;
}

ArgumentLists grid_ways_with_extras(const Challenge& challenge, const GridRules& rules, Form form) {
  const ArgumentLists alone = grid_ways(challenge, rules, form);
  ArgumentLists lists = alone;
  // Without a width, a flat grid has lost its rows.
  const bool needs_width = rules.columns.min < rules.columns.max && !rules.square;
  std::erase_if(lists,
                [&](const ArgumentList& list) { return needs_width && list.arguments[0].as == "flat"; });
  const Argument width{.as = "width"};
  const Argument height{.as = "height"};
  append(lists,
         beside(alone, {{{width}, 1}, {{width, height}, 1}, {{height, width}, 1}, {{height}, 1}}, form));
  for (const char marker : challenge.freedoms.positions) {
    const Argument row{.as = "row", .of = {marker}};
    const Argument column{.as = "column", .of = {marker}};
    ArgumentLists places{{{row, column}, 2}, {{column, row}, 2}};
    append(places, coordinates_from_one(places));
    append(lists, beside(without_marker(alone, rules, marker), places, form));
  }
  return lists;
}

ArgumentLists coordinates_from_one(const ArgumentLists& lists) {
  ArgumentLists shifted;
  for (const auto& list : lists) {
    ArgumentList copy{list.arguments, list.oddity + 1};
    for (auto& argument : copy.arguments) {
      if (!argument.of.empty()) argument.base = 1;
    }
    if (copy.arguments != list.arguments) shifted.push_back(std::move(copy));
  }
  return shifted;
}

}  // namespace caddie::infer
