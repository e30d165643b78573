#include "cases/luck.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cases/inputs.hpp"
#include "cases/typed/confine.hpp"
#include "cases/typed/space.hpp"
#include "infer/evidence.hpp"

namespace caddie::cases {
namespace {

/// Cases past these could only add to what is already plenty, or repeat it.
constexpr std::size_t most_weighed = 100'000;

bool covers_every_input(const Challenge& challenge, std::size_t distinct_inputs) {
  if (!is_declared(challenge)) return false;
  const Confined bounded = with_default_bounds(challenge.inputs, challenge.limits.fresh_size);
  return bounded.whole && space_of(bounded.inputs).size <= distinct_inputs;
}

std::vector<const Case*> distinct_cases(std::span<const Case> cases) {
  SeenInputs seen;
  std::vector<const Case*> distinct;
  for (const Case& each : cases.first(std::min(cases.size(), most_weighed))) {
    if (each.output && seen.add(each.input)) distinct.push_back(&each);
  }
  return distinct;
}

}  // namespace

std::optional<std::string> luck_warning(const Challenge& challenge, std::span<const Case> cases) {
  if (challenge.inputs.empty() || cases.empty()) return std::nullopt;
  const double needed = infer::bits_needed(challenge);
  const auto distinct = distinct_cases(cases);
  const double bits = infer::evidence_bits(challenge, distinct);
  if (bits >= needed || covers_every_input(challenge, distinct.size())) return std::nullopt;
  return fmt::format(
      "too few cases to tell a right answer from luck: the outputs of {} hold {} of evidence, and it takes "
      "{}; "
      "add cases with varied outputs",
      counted(distinct.size(), "case"), counted(static_cast<std::size_t>(bits), "bit"), needed);
}

}  // namespace caddie::cases
