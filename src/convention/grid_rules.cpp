#include "convention/grid_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "convention/encoding.hpp"
#include "convention/freedoms.hpp"
#include "convention/renaming.hpp"

namespace caddie::inline convention {
namespace {

using Violation = std::optional<std::string>;

std::string quoted_symbol(char symbol) {
  return quote({&symbol, 1});
}

bool has(std::string_view symbols, std::string_view symbol) {
  return symbol.size() == 1 && symbols.find(symbol) != std::string_view::npos;
}

/// Checks the arguments that come from one grid, and that between them they tell all its symbols apart.
class GridArguments {
 public:
  GridArguments(const Challenge& challenge, const GridRules& rules)
      : challenge_(challenge), rules_(rules), views_(rules.symbols.size()) {}

  Violation add(const Argument& argument) {
    const Encoding& encoding = encoding_named(argument.as);
    if (encoding.gives == Encoding::Gives::position) return add_coordinate(argument);
    if (encoding.gives != Encoding::Gives::input) return std::nullopt;
    if (argument.separator || argument.spread || argument.inputs.size() > 1)
      return rule::breach("the grid is taken apart, or with another input", rule::shapes(challenge_));
    const Shape shape = encoding.shape.value_or(Shape::text);
    if (!challenge_.freedoms.allows(shape))
      return rule::breach("the grid is taken as " + name_of(shape), rule::shapes(challenge_));
    const bool in_text = shape == Shape::text || shape == Shape::lines || argument.joined == true;
    for (const auto& [canonical, own] : argument.symbols.value_or(Symbols())) {
      if (auto violation = check_symbol(
              canonical, own, in_text && argument.layout.value_or(rules_.layout) == Layout::compact)) {
        return violation;
      }
    }
    return add_view(argument);
  }

  Violation lost_distinction() const {
    for (std::size_t i = 0; i < views_.size(); ++i) {
      for (std::size_t k = 0; k < i; ++k) {
        if (views_[i] != views_[k] || is_located(i) || is_located(k)) continue;
        return rule::breach(fmt::format("the arguments do not tell {} from {}",
                                        quoted_symbol(rules_.symbols[k]), quoted_symbol(rules_.symbols[i])),
                            rule::whole_input);
      }
    }
    return std::nullopt;
  }

 private:
  bool is_located(std::size_t symbol) const {
    return coordinates_.contains({rules_.symbols[symbol], "row"}) &&
           coordinates_.contains({rules_.symbols[symbol], "column"});
  }

  Violation add_coordinate(const Argument& argument) {
    const std::string what = fmt::format("the {} of {} is an argument", argument.as, quote(argument.of));
    if (!has(challenge_.freedoms.positions, argument.of))
      return rule::breach(what, rule::positions(challenge_));
    const GridRules::Count once{argument.of[0], {1, 1}};
    if (std::find(rules_.counts.begin(), rules_.counts.end(), once) == rules_.counts.end()) {
      return rule::breach(what + ", but a grid need not hold exactly one", rule::whole_input);
    }
    coordinates_.emplace(argument.of[0], argument.as);
    return std::nullopt;
  }

  Violation check_symbol(const std::string& canonical, const Value& own, bool side_by_side) const {
    const std::string what = fmt::format("{} is given as {}", quote(canonical), quote(symbol_text(own)));
    if (!has(rules_.symbols, canonical))
      return rule::breach(what + ", but the input has no such symbol", rule::whole_input);
    if (!rule::is_small(own)) return rule::breach(what, rule::no_code);
    if (side_by_side && (!code_point(symbol_text(own)) || symbol_text(own) == "\n")) {
      return rule::breach(what + ", which is not one character of a line", rule::whole_input);
    }
    const bool is_position = has(challenge_.freedoms.positions, canonical);
    if (symbol_text(own) == canonical || challenge_.freedoms.input_symbols) return std::nullopt;
    if (is_position && has(rules_.symbols, symbol_text(own))) return std::nullopt;
    return rule::breach(what, rule::input_symbols(challenge_));
  }

  /// Apart from the symbols that may be given as positions, a grid shows every symbol or none.
  Violation add_view(const Argument& argument) {
    std::set<std::string> ordinary;
    std::size_t ordinary_count = 0;
    for (std::size_t i = 0; i < views_.size(); ++i) {
      const std::string own = cell_token(own_symbol(argument.symbols, rules_.symbols[i]));
      views_[i].push_back(own);
      if (has(challenge_.freedoms.positions, {&rules_.symbols[i], 1})) continue;
      ordinary.insert(own);
      ++ordinary_count;
    }
    const bool is_mask = ordinary.size() == 1 && ordinary_count < views_.size();
    if (ordinary.size() == ordinary_count || is_mask) return std::nullopt;
    return rule::breach("a grid gives two kinds of cell the same value", rule::positions(challenge_));
  }

  const Challenge& challenge_;
  const GridRules& rules_;
  std::vector<std::vector<std::string>> views_;  ///< For each symbol, its value in each grid.
  std::set<std::pair<char, std::string>> coordinates_;
};

}  // namespace

Violation grid_violation(const Challenge& challenge, const GridRules& rules,
                         std::span<const Argument* const> arguments) {
  GridArguments grid(challenge, rules);
  for (const Argument* argument : arguments) {
    if (auto violation = grid.add(*argument)) return violation;
  }
  return grid.lost_distinction();
}

}  // namespace caddie::inline convention
