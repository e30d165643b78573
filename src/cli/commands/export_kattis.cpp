#include "cli/transfer_report.hpp"
#include "cli/workspace.hpp"
#include "corpus/submissions.hpp"
#include "exchange/kattis/export.hpp"
#include "model/names.hpp"

namespace caddie::cli::export_kattis_command {
namespace {

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const std::string out = arguments.required("out");
  const auto version = parse_name<exchange::kattis::Version>(
      arguments.text("spec").value_or(name_of(exchange::kattis::Version::current)), "version of the format");
  const Challenge challenge = workspace.challenge(arguments.operands[0]);
  return report_transfer(
      exchange::kattis::export_package(challenge, list_submissions(challenge, workspace.submissions()), out,
                                       version, workspace.languages(), workspace.settings()),
      arguments);
}

const Registration registration{{
    .name = "export kattis",
    .operands = "CHALLENGE",
    .operand_count = {1, 1},
    .summary = "Write a challenge as a Kattis problem package",
    .example = "caddie export kattis my-challenge --out package",
    .options =
        with_shared({{"out", "DIR", "The new folder for the package"},
                     {"spec", "VERSION", "The format: 2025-09 (the default), or legacy for problemtools"}},
                    {Shared::corpus, Shared::submissions, Shared::languages, Shared::sandbox}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::export_kattis_command
