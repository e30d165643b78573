#include "cases/tiers.hpp"

#include <algorithm>

#include "cases/recipe.hpp"
#include "corpus/corpus.hpp"

namespace caddie::cases {

Tier completed(judge::ChallengeTools& tools, Tier tier) {
  for (Case& stored : tier.cases) expand_recipe(tools, stored, tier.where(stored));
  tools.fill_outputs(tier.cases, tier.file);
  return tier;
}

std::vector<Tier> deciding_tiers(judge::ChallengeTools& tools) {
  const Challenge& challenge = tools.challenge();
  if (is_quine(challenge)) return {{.name = "quine", .cases = {quine_case()}}};
  std::vector<Tier> tiers;
  for (const TierFile& file : list_tiers(challenge)) {
    if (file.name != scale_tier) tiers.push_back(completed(tools, load_tier(file, challenge)));
  }
  return tiers;
}

std::vector<Case> deciding_cases(judge::ChallengeTools& tools) {
  std::vector<Case> cases;
  for (Tier& tier : deciding_tiers(tools)) std::ranges::move(tier.cases, std::back_inserter(cases));
  return cases;
}

}  // namespace caddie::cases
