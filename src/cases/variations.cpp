#include "cases/variations.hpp"

#include "cases/inputs.hpp"
#include "cases/typed/related.hpp"
#include "corpus/corpus.hpp"

namespace caddie::cases {
namespace {

/// Of one outcome. A new one takes the place of the oldest.
constexpr std::size_t most_parents = 64;

}  // namespace

// The mixer has the same seed, and must not have the same numbers.
Variations::Variations(std::vector<Input> bounded, std::uint64_t seed)
    : bounded_(std::move(bounded)), random_(~seed) {}

void Variations::learn(const Case& solved) {
  Parents& parents = by_output_[solved.output.value_or("")];
  if (parents.inputs.size() < most_parents) parents.inputs.emplace_back();
  parents.inputs[parents.learned++ % most_parents] = solved.input;
}

void Variations::learn_stored(judge::ChallengeTools& tools) {
  for (const TierFile& file : list_tiers(tools.challenge())) {
    if (file.name != examples_tier && file.name != "edge") continue;
    std::vector<Case> cases = sound_cases(file, tools.challenge());
    std::erase_if(cases, [&](const Case& stored) {
      return stored.recipe || !keeps_bounds(parse_inputs(stored.input, tools.challenge().inputs));
    });
    keep_valid_and_solve(tools, cases);
    for (const Case& stored : cases) learn(stored);
  }
}

bool Variations::keeps_bounds(const Values& values) const {
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (value_fault(values[index], bounded_[index].type)) return false;
  }
  return true;
}

std::vector<Case> Variations::draw(const std::string& output, std::size_t count) {
  const std::vector<std::string>& parents = by_output_[output].inputs;
  std::vector<Case> cases;
  for (std::size_t bytes = 0; !parents.empty() && count > 0 && bytes < max_batch_bytes; --count) {
    try {
      Values values = parse_inputs(random_.pick(parents), bounded_);
      const Values others = parse_inputs(random_.pick(parents), bounded_);
      do {
        values = varied_values(random_, std::move(values), others, bounded_);
      } while (random_.chance(1, 3) && keeps_bounds(values));
      if (!keeps_bounds(values)) continue;
      cases.push_back({"varied", render_inputs(values, bounded_)});
      bytes += cases.back().input.size();
    } catch (const InputError&) {
      continue;  // A strategy may go past the default bounds.
    }
  }
  return cases;
}

}  // namespace caddie::cases
