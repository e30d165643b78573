#include "cli/transfer_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/workspace.hpp"

namespace caddie::cli {

Status report_transfer(const exchange::Transfer& transfer, const Arguments& arguments) {
  if (arguments.format() == "json") {
    Value::List left_out;
    for (const auto& [name, reason] : transfer.left_out) {
      left_out.emplace_back(Value::Object{{"name", name}, {"reason", reason}});
    }
    print_json({{"folder", transfer.folder.string()},
                {"cases", transfer.cases},
                {"submissions", transfer.submissions},
                {"left_out", std::move(left_out)},
                {"notes", Value::List(transfer.notes.begin(), transfer.notes.end())}});
    return Status::ok;
  }
  fmt::print("Wrote {}{} to {}\n", counted(transfer.cases, "case"),
             transfer.submissions > 0 ? " and " + counted(transfer.submissions, "submission") : "",
             printable(transfer.folder.native()));
  for (const auto& [name, reason] : transfer.left_out) {
    fmt::print("left out {}: {}\n", quote(name, 200), printable(reason));
  }
  for (const auto& note : transfer.notes) fmt::print("note: {}\n", printable(note));
  return Status::ok;
}

}  // namespace caddie::cli
