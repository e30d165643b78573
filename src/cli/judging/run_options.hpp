#pragma once

#include <optional>
#include <string>
#include <vector>

#include "batch/resume_folder.hpp"
#include "cli/command.hpp"
#include "plan/plan.hpp"

namespace caddie::cli {

/// What Shared::selection and Shared::batch ask for, and --scale where a command has it.
struct RunOptions {
  /// `sources` is the code of every answer, whichever shard it falls to.
  RunOptions(const Arguments& arguments, const std::vector<std::string>& sources);

  /// A run of those plans, with no results yet.
  Run begin_run(const std::vector<JudgedChallenge>& challenges, const run::Settings& settings) const;

  plan::PlanOptions plan;
  std::optional<Shard> shard;
  std::optional<batch::ResumeFolder> resume;
};

}  // namespace caddie::cli
