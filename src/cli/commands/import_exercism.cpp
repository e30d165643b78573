#include "cli/transfer_report.hpp"
#include "exchange/exercism.hpp"

namespace caddie::cli::import_exercism_command {
namespace {

Status run(const Arguments& arguments) {
  return report_transfer(
      exchange::import_exercism(arguments.operands[0], arguments.required("out"), arguments.text("property")),
      arguments);
}

const Registration registration{{
    .name = "import exercism",
    .operands = "FILE",
    .operand_count = {1, 1},
    .summary = "Make a challenge of an Exercism canonical-data.json",
    .example = "caddie import exercism canonical-data.json --out my-challenge",
    .options = {{"out", "DIR", "The new folder for the challenge"},
                {"property", "NAME", "The property to take (default: the one with the most cases)"}},
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::import_exercism_command
