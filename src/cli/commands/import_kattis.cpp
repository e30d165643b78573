#include "cli/transfer_report.hpp"
#include "cli/workspace.hpp"
#include "exchange/kattis/import.hpp"

namespace caddie::cli::import_kattis_command {
namespace {

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  return report_transfer(exchange::kattis::import_package(arguments.operands[0], arguments.required("out"),
                                                          workspace.languages()),
                         arguments);
}

const Registration registration{{
    .name = "import kattis",
    .operands = "DIR",
    .operand_count = {1, 1},
    .summary = "Make a challenge of a Kattis problem package, or a folder of .in and .ans files",
    .example = "caddie import kattis package --out my-challenge",
    .options = with_shared({{"out", "DIR", "The new folder for the challenge"}}, {Shared::languages}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::import_kattis_command
