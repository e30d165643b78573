#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "cases/every_input.hpp"
#include "cases/fresh.hpp"
#include "cases/inputs.hpp"
#include "lab/validate/context.hpp"
#include "model/names.hpp"

namespace caddie::lab {
namespace {

/// The same inputs on every run, so that a finding does not come and go.
constexpr std::uint64_t probe_seed = 1;
constexpr std::size_t compiled_probes = 2000;
constexpr std::size_t program_probes = 100;
/// An oracle is plain, and may be slow on more than this.
constexpr std::size_t max_oracle_bytes = 16'000;

/// A solved case, and where to report a fault on it.
struct Probe {
  Case solved;
  std::optional<Location> stored_at;

  std::string label() const { return stored_at ? solved.name : "the input " + quote(solved.input, 200); }
};

void check_generator(judge::ChallengeTools& tools) {
  std::vector<std::uint64_t> seeds(program_probes / 4);
  std::iota(seeds.begin(), seeds.end(), probe_seed);
  const std::vector<std::string> inputs = tools.generate(seeds);
  const auto refusals = tools.vet(inputs);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const std::optional<std::string> fault = cases::within_fresh_size(tools.challenge(), inputs[index])
                                                 ? refusals[index]
                                                 : "it is larger than `fresh-size`";
    if (!fault) continue;
    throw InputError(fmt::format("for the seed {} the generator gives {}, which cannot be used: {}",
                                 seeds[index], quote(inputs[index]), *fault));
  }
  if (tools.generate(seeds) != inputs)
    throw InputError("the generator gives different inputs for the same seed");
}

std::vector<Case> generated_cases(judge::ChallengeTools& tools) {
  const bool compiled = tools.builtin() != nullptr && !tools.challenge().oracle;
  std::vector<Case> cases =
      cases::small_and_fresh_cases(tools, compiled ? compiled_probes : program_probes, probe_seed);
  // `judge` may go on to every input, and passes over a fault of the reference there in silence.
  if (auto others = cases::RemainingInputs(tools, cases).solve(); others && others->size() <= compiled_probes)
    std::ranges::move(*others, std::back_inserter(cases));
  return cases;
}

void check_oracle(ValidationContext& context, judge::ChallengeTools& tools, std::vector<Probe> probes,
                  const Location& declared) {
  std::erase_if(probes, [](const Probe& probe) { return probe.solved.input.size() > max_oracle_bytes; });
  std::vector<std::string> inputs;
  inputs.reserve(probes.size());
  for (const Probe& probe : probes) inputs.push_back(probe.solved.input);
  const std::vector<std::string> second = tools.ask_oracle(inputs);
  for (std::size_t index = 0; index < probes.size(); ++index) {
    const Probe& probe = probes[index];
    if (!tools.dispute(probe.solved, second[index])) continue;
    context.error(probe.stored_at.value_or(declared),
                  probe.label() + ": " +
                      disagreement(tools.can_solve() ? "the reference's output" : "the stored output",
                                   probe.solved.output.value_or(""), "the oracle's", second[index]));
    // The generated ones come last, and the shortest of them says enough.
    if (!probe.stored_at) return;
  }
}

std::string swapped(std::string text, const std::string& pair) {
  for (char& symbol : text) {
    if (const std::size_t place = pair.find(symbol); place != std::string::npos) symbol = pair[1 - place];
  }
  return text;
}

Grid image_of(const Grid& grid, const Symmetry& symmetry) {
  Grid image = transformed(grid, symmetry.transform);
  image.cells = swapped(std::move(image.cells), symmetry.swap);
  return image;
}

std::string image_of(const std::string& output, const Type& type, const Symmetry& symmetry) {
  if (type.kind != Kind::grid) return output.size() == 1 ? swapped(output, symmetry.swap) : output;
  return render_output(image_of(parse_grid(output, type.grid), symmetry), type);
}

void check_symmetry(judge::ChallengeTools& tools, const GridRules& rules, const std::vector<Probe>& probes,
                    const Symmetry& symmetry) {
  std::vector<Case> images;
  for (const Probe& probe : probes) {
    const Grid image = image_of(parse_grid(probe.solved.input, rules), symmetry);
    images.push_back({std::to_string(images.size()), render_grid(image, rules.layout)});
  }
  cases::keep_valid_and_solve(tools, images);
  for (const Case& image : images) {
    const Probe& probe = probes[std::stoul(image.name)];
    const std::string due = image_of(probe.solved.output.value_or(""), tools.challenge().output, symmetry);
    const auto holds = [&](const std::string& output) {
      return !tools.dispute(image, image_of(output, tools.challenge().output, symmetry));
    };
    if (std::ranges::any_of(probe.solved.right_outputs(), holds)) continue;
    throw InputError(fmt::format("the {} symmetry{} does not hold on {}: {}", name_of(symmetry.transform),
                                 symmetry.swap.empty() ? "" : " that swaps " + quote(symmetry.swap),
                                 probe.label(),
                                 disagreement("the reference's output for its image",
                                              image.output.value_or(""), "the image of its output", due)));
  }
}

}  // namespace

void check_reference(ValidationContext& context, judge::ChallengeTools& tools) {
  const Challenge& challenge = tools.challenge();
  const Location reference = key_location(challenge, "reference");
  const bool generates =
      !challenge.generator || context.attempt(challenge.generator->declared, [&] { check_generator(tools); });

  std::vector<Probe> probes;
  context.attempt(reference, [&] {
    std::vector<Case> stored_cases;
    context.each_solved([&](const Tier& tier, const Case& stored) {
      stored_cases.push_back(stored);
      // A wrong stored output has been reported, and must not be blamed on the reference again.
      if (tools.can_solve() && !stored.recipe && stored.other_outputs.empty())
        stored_cases.back().output.reset();
      probes.push_back({{}, tier.where(stored)});
    });
    tools.fill_outputs(stored_cases);
    for (std::size_t index = 0; index < probes.size(); ++index)
      probes[index].solved = std::move(stored_cases[index]);
    for (Case& made : generates ? generated_cases(tools) : std::vector<Case>{})
      probes.push_back({std::move(made)});
  });
  std::erase_if(probes, [](const Probe& probe) { return !probe.solved.output; });

  const Location oracle = challenge.oracle ? challenge.oracle->declared : reference;
  if (tools.has_oracle()) context.attempt(oracle, [&] { check_oracle(context, tools, probes, oracle); });

  if (challenge.symmetries.empty()) return;
  const Location declared = key_location(challenge, "symmetries");
  const GridRules* rules = challenge.sole_grid();
  if (rules == nullptr || !tools.can_solve()) {
    return context.warning(
        declared, "the symmetries were not checked: that needs one grid as input, and a `reference`");
  }
  for (const Symmetry& symmetry : challenge.symmetries) {
    context.attempt(declared, [&] { check_symmetry(tools, *rules, probes, symmetry); });
  }
}

}  // namespace caddie::lab
