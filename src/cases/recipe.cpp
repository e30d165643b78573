#include "cases/recipe.hpp"

#include "base/digest.hpp"
#include "base/text.hpp"
#include "cases/inputs.hpp"
#include "cases/strategies.hpp"

namespace caddie::cases {
namespace {

std::string make_input(judge::ChallengeTools& tools, const Recipe& recipe, const Location& where) {
  const InputStrategy strategy = find_strategy(tools, recipe.strategy, where);
  if (strategy.is_generator()) return tools.generate({&recipe.seed, 1}).at(0);
  if (!strategy.make) {
    throw InputError(where, "the strategy " + quote(strategy.name) +
                                " only chooses a size, and a recipe has its own; name another");
  }
  const bool has_size = recipe.size.rows > 0;
  if (const GridRules* rules = tools.challenge().sole_grid()) {
    if (!has_size) throw InputError(where, "the recipe of a grid needs a `size`");
    require_size(*rules, recipe.size, where);
  }
  Random random(recipe.seed);
  return strategy.make(random, has_size ? recipe.size : tools.challenge().limits.fresh_size);
}

}  // namespace

void expand_recipe(judge::ChallengeTools& tools, Case& stored, const Location& where) {
  if (!stored.recipe) return;
  const Recipe& recipe = *stored.recipe;
  if (!tools.can_solve()) throw InputError(where, "a recipe needs a `reference` to work out its output");
  std::vector<Case> made{{stored.name, make_input(tools, recipe, where)}};
  keep_valid_and_solve(tools, made);
  if (made.empty()) throw InputError(where, "the recipe makes an input that is not valid; try another seed");
  const std::string digest = digest_of(made[0].output.value_or(""));
  if (!recipe.digest.empty() && lowercase(recipe.digest) != digest) {
    throw InputError(where, "the recipe's output now has the digest " + digest + ", not " +
                                printable(recipe.digest) +
                                ": the recipe, its strategy or the reference changed");
  }
  stored.input = std::move(made[0].input);
  stored.output = std::move(made[0].output);
}

}  // namespace caddie::cases
