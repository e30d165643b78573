#include <fmt/core.h>

#include <map>

#include "cases/fresh.hpp"
#include "cases/luck.hpp"
#include "cases/sequence.hpp"
#include "convention/view.hpp"
#include "lab/validate/context.hpp"

namespace caddie::lab {

void check_sequence(ValidationContext& context, const Challenge& challenge) {
  if (!challenge.is_sequence || challenge.reference) return;
  std::map<std::int64_t, Location> places;
  context.each_solved([&](const Tier& tier, const Case& stored) {
    const auto place = place_of_term(stored);
    if (place && tier.name != scale_tier) places.emplace(*place, tier.where(stored));
  });
  if (places.empty()) return;
  const Value lowest = challenge.inputs[0].type.min.value_or(places.begin()->first);
  const auto* first = lowest.get<std::int64_t>();
  if (first == nullptr) return;
  std::uint64_t due = 0;
  for (const auto& [place, where] : places) {
    const std::uint64_t offset = static_cast<std::uint64_t>(place) - static_cast<std::uint64_t>(*first);
    if (offset >= most_terms) return;
    if (offset != due) {
      return context.error(
          where,
          fmt::format("the sequence has a gap: no case gives the term at {}, so an answer that lists the "
                      "terms cannot be checked there; add it, or a `reference`",
                      *first + static_cast<std::int64_t>(due)));
    }
    ++due;
  }
}

void check_evidence(ValidationContext& context, judge::ChallengeTools& tools) {
  const Challenge& challenge = tools.challenge();
  std::vector<Case> cases;
  context.each_solved([&](const Tier& tier, const Case& stored) {
    if (tier.name != scale_tier) cases.push_back(stored);
  });
  if (!cases::luck_warning(challenge, cases)) return;
  try {
    // `judge` adds as many, from a seed of its own.
    for (Case& fresh : cases::fresh_cases(tools, cases::usual_fresh_count, 1))
      cases.push_back(std::move(fresh));
  } catch (const std::runtime_error&) {
    return;  // `check_reference` has reported it.
  }
  if (const auto warning = cases::luck_warning(challenge, cases))
    context.warning({challenge.file()}, *warning);
}

}  // namespace caddie::lab
