#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/workspace.hpp"
#include "server/contest/answers.hpp"

namespace caddie::cli::export_answers_command {
namespace {

Status export_answers(const Arguments& arguments) {
  Workspace workspace(arguments);
  const std::string out = arguments.required("out");
  const server::Store store(arguments.required("data"), server::Store::Use::read);
  const std::size_t count = server::export_answers(store, workspace.languages(), out);
  if (arguments.format() == "json") {
    print_json({{"out", out}, {"answers", count}});
  } else {
    fmt::print("wrote {} to {}\n", counted(count, "answer"), printable(out));
  }
  return Status::ok;
}

const Registration registration{{
    .name = "export answers",
    .operand_count = {0, 0},
    .summary = "Write a contest's answers in the layout of submissions/",
    .example = "caddie export answers --data contest --out answers",
    .options = with_shared({{"data", "DIR", "The contest's folder; its server may be running"},
                            {"out", "DIR", "The new folder for the answers"}},
                           {Shared::languages}),
    .run = export_answers,
}};

}  // namespace
}  // namespace caddie::cli::export_answers_command
