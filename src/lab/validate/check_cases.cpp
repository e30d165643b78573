#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "cases/inputs.hpp"
#include "cases/recipe.hpp"
#include "cases/tiers.hpp"
#include "corpus/case_edit.hpp"
#include "lab/validate/context.hpp"
#include "model/outcomes.hpp"

namespace caddie::lab {
namespace {

/// Gives the cases that the validator allows. The others lose their output, which keeps them out of later
/// checks.
std::vector<Case*> vetted(ValidationContext& context, judge::ChallengeTools& tools, Tier& tier) {
  std::vector<Case*> written;
  std::vector<std::string> inputs;
  for (Case& stored : tier.cases) {
    if (stored.recipe) continue;
    written.push_back(&stored);
    inputs.push_back(stored.input);
  }
  if (!tools.challenge().validator) return written;
  const auto refusals = tools.vet(inputs);
  std::vector<Case*> allowed;
  for (std::size_t index = 0; index < written.size(); ++index) {
    if (const auto& refusal = refusals[index]) {
      context.error(tier.where(*written[index]), written[index]->name + ": invalid input: " + *refusal);
      written[index]->output.reset();
    } else {
      allowed.push_back(written[index]);
    }
  }
  return allowed;
}

/// Gives how many had no output.
std::size_t check_outputs(ValidationContext& context, judge::ChallengeTools& tools, const Tier& tier,
                          const std::vector<Case*>& cases) {
  if (!tools.can_solve()) {
    for (const Case* stored : cases) {
      if (stored->output) continue;
      context.error(tier.where(*stored),
                    stored->name + " has no output, and there is no `reference` to give one");
    }
    return 0;
  }
  std::vector<std::string> inputs;
  inputs.reserve(cases.size());
  for (const Case* stored : cases) inputs.push_back(stored->input);
  const std::vector<std::string> outputs = tools.solve(inputs);
  std::size_t missing = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    Case& stored = *cases[index];
    if (!stored.output) {
      stored.output = outputs[index];
      ++missing;
    }
    const Case solved{stored.name, stored.input, outputs[index]};
    const auto agrees = [&](const std::string& output) { return !tools.dispute(solved, output); };
    // What a Kattis checker is given as the answer need not be an output itself.
    const auto& checker = tools.challenge().checker;
    const auto passes_stored = [&] { return !tools.dispute(stored, outputs[index]); };
    // A stored number may be rounded, and the reference's is not.
    const bool is_right = checker && checker->kattis ? passes_stored()
                                                     : std::ranges::any_of(stored.right_outputs(), agrees) ||
                                                           (!checker && passes_stored());
    if (!is_right) {
      context.error(tier.where(stored),
                    stored.name + ": " +
                        disagreement("the stored output", *stored.output, "the reference's", outputs[index]));
    }
  }
  return missing;
}

/// Gives how many had no digest.
std::size_t check_recipes(ValidationContext& context, judge::ChallengeTools& tools, Tier& tier) {
  std::size_t missing = 0;
  for (Case& stored : tier.cases) {
    if (!stored.recipe) continue;
    context.attempt(tier.where(stored), [&] { cases::expand_recipe(tools, stored, tier.where(stored)); });
    if (!stored.output || !stored.recipe->digest.empty()) continue;
    stored.recipe->digest = digest_of(*stored.output);
    ++missing;
  }
  return missing;
}

void check_duplicates(ValidationContext& context) {
  std::unordered_map<std::string_view, std::pair<const Tier*, const Case*>> first_by_input;
  context.each_solved([&](const Tier& tier, const Case& stored) {
    const auto [first, is_new] = first_by_input.try_emplace(stored.input, &tier, &stored);
    if (is_new) return;
    const Case& earlier = *first->second.second;
    context.error(tier.where(stored),
                  fmt::format("{} is a duplicate: it has the same input as {} ({}:{}){}", stored.name,
                              earlier.name, first->second.first->file, earlier.line,
                              stored.output == earlier.output ? "" : ", with another output"));
  });
}

}  // namespace

std::string disagreement(std::string_view one, std::string_view text, std::string_view other,
                         std::string_view other_text) {
  const auto lines = split(text, '\n');
  const auto other_lines = split(other_text, '\n');
  if (lines.size() == 1 || other_lines.size() != lines.size()) {
    return fmt::format("{} is {}, but {} is {}", one, quote(text), other, quote(other_text));
  }
  std::size_t row = 0;
  while (row + 1 < lines.size() && lines[row] == other_lines[row]) ++row;
  return fmt::format("in row {}, {} is {}, but {} is {}", row + 1, one, quote(lines[row]), other,
                     quote(other_lines[row]));
}

bool check_stored_cases(ValidationContext& context, judge::ChallengeTools& tools, bool fix) {
  const Challenge& challenge = tools.challenge();
  const Location validator = key_location(challenge, "validator");
  const Location reference = key_location(challenge, "reference");
  for (Tier& tier : context.tiers) {
    std::vector<Case*> allowed;
    std::size_t missing = 0;
    if (!context.attempt(validator, [&] { allowed = vetted(context, tools, tier); }) ||
        !context.attempt(reference, [&] { missing = check_outputs(context, tools, tier, allowed); })) {
      return false;
    }
    missing += check_recipes(context, tools, tier);
    std::size_t filled = 0;
    if (fix && missing > 0)
      context.attempt({tier.file}, [&] { filled = fill_in_cases(tier.file, tier.cases); });
    context.result.filled += filled;
    context.result.unfilled += missing - filled;
  }
  return true;
}

void check_corpus(ValidationContext& context, const Challenge& challenge) {
  if (is_quine(challenge)) {
    for (const Tier& tier : context.tiers) {
      if (!tier.cases.empty())
        context.warning(tier.where(tier.cases[0]),
                        "a quine is judged on its own source, so these cases are not used");
    }
    return;
  }
  check_duplicates(context);
  std::set<std::string> outputs;
  bool has_cases = false;
  bool all_solved = true;
  for (const Tier& tier : context.tiers) {
    if (tier.name == scale_tier) continue;
    for (const Case& stored : tier.cases) {
      has_cases = true;
      all_solved = all_solved && stored.output;
      if (!stored.output) continue;
      outputs.insert(*stored.output);
      if (cases::within_fresh_size(challenge, stored.input)) continue;
      context.warning(
          tier.where(stored),
          fmt::format("{} decides verdicts, yet is larger than the `fresh-size` of {}; it belongs in {}.yaml",
                      stored.name, sides_text(challenge.limits.fresh_size), scale_tier));
    }
  }
  if (!has_cases)
    return context.error({challenge.file()}, "the challenge has no valid case that decides a verdict");
  for (const std::string& outcome : outcomes_of(challenge)) {
    if (outputs.contains(outcome) || !all_solved) continue;
    context.error(key_location(challenge, "output"), "no case has the outcome " + quote(outcome));
  }
}

}  // namespace caddie::lab
