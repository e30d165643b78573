#include "cli/judging/run_options.hpp"

#include <algorithm>

#include "batch/shard.hpp"
#include "cli/workspace.hpp"

namespace caddie::cli {

RunOptions::RunOptions(const Arguments& arguments, const std::vector<std::string>& sources) {
  plan.cases = {.tiers = arguments.texts("tier"),
                .files = arguments.texts("case-file"),
                .names = arguments.texts("case"),
                .fresh = arguments.integer("fresh", {0, plan::most_fresh}),
                .scale = arguments.has("scale")};
  if (const auto text = arguments.text("shard")) shard = batch::parse_shard(*text);
  plan.seed = shard && !arguments.has("seed") ? batch::shared_seed(sources) : chosen_seed(arguments);
  if (const auto folder = arguments.text("resume")) {
    const std::uint64_t begun_with = resume.emplace(*folder).seed(plan.seed);
    if (!arguments.has("seed")) plan.seed = begun_with;
  }
}

Run RunOptions::begin_run(const std::vector<JudgedChallenge>& challenges,
                          const run::Settings& settings) const {
  Run run{.seed = plan.seed,
          .sandbox = settings.sandbox,
          .shard = shard,
          .challenges = challenges,
          .fresh_asked = plan.cases.fresh_count()};
  for (const auto& challenge : challenges) run.fresh = std::max(run.fresh, challenge.fresh.value_or(0));
  return run;
}

}  // namespace caddie::cli
