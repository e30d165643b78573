#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/workspace.hpp"
#include "exchange/scaffold.hpp"

namespace caddie::cli::new_command {
namespace {

Status run(const Arguments& arguments) {
  const std::string& folder = arguments.operands[0];
  const auto files = exchange::write_new_challenge(folder);
  if (arguments.format() == "json") {
    Value::List names;
    for (const auto& file : files) names.emplace_back(file.string());
    print_json({{"folder", folder}, {"files", std::move(names)}});
    return Status::ok;
  }
  for (const auto& file : files) fmt::print("Wrote {}\n", printable(file.native()));
  fmt::print("Make it your own, then check it with `caddie validate` and add cases with `caddie gen`.\n");
  return Status::ok;
}

const Registration registration{{
    .name = "new",
    .operands = "DIR",
    .operand_count = {1, 1},
    .summary = "Write a small working challenge to edit",
    .example = "caddie new my-challenge",
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::new_command
