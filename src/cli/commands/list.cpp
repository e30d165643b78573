#include <fmt/core.h>

#include <algorithm>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cases/tiers.hpp"
#include "cli/workspace.hpp"
#include "corpus/challenge_file.hpp"

namespace caddie::cli::list_command {
namespace {

struct Row {
  Challenge challenge;
  Value::Object tiers;
  std::size_t cases = 0;  ///< That decide a verdict.
};

Row make_row(const std::filesystem::path& path) {
  Row row{load_challenge(path)};
  if (is_quine(row.challenge)) return {std::move(row.challenge), {}, 1};
  for (const auto& file : list_tiers(row.challenge)) {
    const std::size_t count = load_tier(file, row.challenge).cases.size();
    if (row.tiers.empty() || row.tiers.back().first != file.name) row.tiers.emplace_back(file.name, 0);
    *row.tiers.back().second.get<std::int64_t>() += static_cast<std::int64_t>(count);
    row.cases += file.name == scale_tier ? 0 : count;
  }
  row.challenge.task.reset();  // It holds the cases.
  return row;
}

Status run(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const auto paths = workspace.corpus().challenge_paths();
  std::vector<Row> rows(paths.size());
  each_in_parallel(paths.size(), workspace.settings().jobs,
                   [&](std::size_t at) { rows[at] = make_row(paths[at]); });
  std::size_t id_width = 0;
  for (const Row& row : rows) id_width = std::max(id_width, row.challenge.id.size());
  Value::List listed;
  for (const auto& [challenge, tiers, cases] : rows) {
    listed.emplace_back(
        Value::Object{{"id", challenge.id}, {"title", challenge.title}, {"cases", cases}, {"tiers", tiers}});
    if (arguments.format() != "text") continue;
    fmt::print("{:<{}}  {:>11}  {}\n", printable(challenge.id), id_width, counted(cases, "case"),
               printable(challenge.title));
  }
  if (arguments.format() == "json") print_json({{"challenges", listed}});
  if (rows.empty())
    fmt::print(stderr, "no challenges in {}\n", printable(workspace.corpus().folder().native()));
  return Status::ok;
}

const Registration registration{{
    .name = "list",
    .summary = "List the corpus's challenges",
    .example = "caddie list --cases contest/cases",
    .options = with_shared({}, {Shared::corpus}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::list_command
