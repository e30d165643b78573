#include <algorithm>

#include "base/files.hpp"
#include "cli/transfer_report.hpp"
#include "corpus/task_file.hpp"
#include "exchange/task_import.hpp"

namespace caddie::cli::import_arc_command {
namespace {

Status run(const Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  for (const std::string& operand : arguments.operands) {
    if (!std::filesystem::is_directory(operand)) {
      files.emplace_back(operand);
      continue;
    }
    const std::size_t before = files.size();
    std::ranges::copy_if(list_folder(operand), std::back_inserter(files), looks_like_task);
    if (files.size() == before) throw InputError({operand}, "holds no task file");
  }
  return report_transfer(exchange::import_tasks(files, arguments.required("out")), arguments);
}

const Registration registration{{
    .name = "import arc",
    .operands = "FILE...",
    .operand_count = {1, any_number},
    .summary = "Make a challenge of each task file in the form of the ARC data sets",
    .example = "caddie import arc tasks/task001.json --out cases",
    .options = {{"out", "DIR", "The folder that gets a folder for each task"}},
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::import_arc_command
