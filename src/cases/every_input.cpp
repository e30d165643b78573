#include "cases/every_input.hpp"

#include <algorithm>

#include "cases/fresh.hpp"
#include "cases/pace.hpp"
#include "cases/sequence.hpp"

namespace caddie::cases {
namespace {

constexpr Count most_inputs_to_try = 200'000;
constexpr std::size_t few_times = 3;
/// The reference's pace is believed after the first of these, and must end within the second.
constexpr double pacing_seconds = 0.5;
constexpr double most_solving_seconds = 3;

Case nth_input(const Challenge& challenge, const Space& space, Count index) {
  const Value values = space.at(index);
  return {std::string(every_prefix) + std::to_string(index + 1),
          render_inputs(*values.get<Value::List>(), challenge.inputs)};
}

}  // namespace

std::optional<Space> small_input_space(const Challenge& challenge) {
  if (!is_declared(challenge) || challenge.inputs.empty()) return std::nullopt;
  // A generator may keep a promise of the statement's that nothing else here knows of.
  if (challenge.generator && !challenge.validator) return std::nullopt;
  // Bounds that were guessed from a question's cases say nothing of what it allows.
  if (challenge.pasted || challenge.has_guessed_bounds) return std::nullopt;
  const Confined bounded = generated_bounds(challenge);
  if (!bounded.whole) return std::nullopt;
  Space space = space_of(bounded.inputs);
  return space.size <= most_inputs_to_try ? std::optional(std::move(space)) : std::nullopt;
}

std::optional<Case> find_among_every_input(judge::ChallengeTools& tools, std::string_view name) {
  if (!name.starts_with(every_prefix) || !can_generate(tools)) return std::nullopt;
  const std::optional<Space> space = small_input_space(tools.challenge());
  const auto number = parse_int64(name.substr(every_prefix.size()));
  if (!space || !number || *number < 1 || static_cast<Count>(*number) > space->size) return std::nullopt;
  std::vector<Case> cases{nth_input(tools.challenge(), *space, *number - 1)};
  keep_valid_and_solve(tools, cases);
  return cases.empty() ? std::nullopt : std::optional(std::move(cases[0]));
}

RemainingInputs::RemainingInputs(judge::ChallengeTools& tools, std::span<const Case> cases)
    : tools_(tools), space_(small_input_space(tools.challenge())) {
  if (!space_) return;
  for (const Case& each : cases) known_.add(each.input);
}

std::optional<std::size_t> RemainingInputs::most() const {
  if (!space_) return std::nullopt;
  return space_->size - std::min<Count>(space_->size, known());
}

bool RemainingInputs::are_few() const {
  return most().value_or(SIZE_MAX) <= few_times * known();
}

std::optional<std::vector<Case>> RemainingInputs::solve() const {
  if (!space_ || !can_generate(tools_)) return std::nullopt;
  const Space& space = *space_;
  const Budget budget(most_solving_seconds);
  std::vector<Case> solved;
  Pace pace;
  for (Count next = 0; next < space.size;) {
    const double start = budget.spent();
    const double share = static_cast<double>(next) / static_cast<double>(space.size);
    if (!are_few() && start > pacing_seconds && start > share * budget.total()) return std::nullopt;
    std::vector<Case> batch;
    for (; next < space.size && batch.size() < pace.batch(budget); ++next) {
      Case made = nth_input(tools_.challenge(), space, next);
      if (!known_.contains(made.input)) batch.push_back(std::move(made));
    }
    const std::size_t count = batch.size();
    keep_valid_and_solve(tools_, batch);
    std::ranges::move(batch, std::back_inserter(solved));
    pace.record(count, budget.spent() - start);
  }
  return solved;
}

const std::vector<Case>* RemainingInputs::solved() const {
  std::call_once(once_, [&] {
    try {
      solved_ = solve();
    } catch (const JudgeError&) {
      // That is no answer's fault, and the other cases still give a verdict. `validate` reports it.
      solved_.reset();
    }
  });
  return solved_ ? &*solved_ : nullptr;
}

}  // namespace caddie::cases
