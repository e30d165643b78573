#include <fmt/core.h>

#include "answer/answer.hpp"
#include "base/text.hpp"
#include "cli/workspace.hpp"
#include "exchange/answer_import.hpp"
#include "model/size_number.hpp"

namespace caddie::cli::import_answer_command {
namespace {

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const auto [file, warnings] = exchange::import_answer(arguments.operands[0], arguments.required("out"),
                                                        workspace.languages(), arguments.has("with-wrapper"));
  const Result result = blank_result(load_answer(file, workspace.languages()));
  for (const auto& warning : warnings) fmt::print(stderr, "warning: {}\n", printable(warning));
  if (arguments.format() == "json") {
    print_json({{"submission", file.string()},
                {"sidecar", sidecar_path(file).string()},
                {"language", result.language},
                {"bytes", result.size.bytes},
                {"exact_bytes", size_to_json(result.size.exact_bytes())},
                {"chars", result.size.chars},
                {"encoding", result.size.encoding},
                {"warnings", Value::List(warnings.begin(), warnings.end())}});
    return Status::ok;
  }
  fmt::print("Wrote {} and its sidecar: {}, {}\n", printable(file.native()), printable(result.language_name),
             result.size.spare == 0 ? counted(result.size.bytes, "byte")
                                    : size_number(result.size.exact_bytes()) + " bytes");
  for (const auto& note : result.size.notes) fmt::print("note: {}\n", note);
  return Status::ok;
}

const Registration registration{{
    .name = "import answer",
    .operands = "FILE_OR_LINK",
    .operand_count = {1, 1},
    .summary = "Turn a post in Markdown or HTML, or a TIO or ATO link, into an answer",
    .example = "caddie import answer post.md --out answers",
    .options = with_shared({{"out", "DIR", "The folder for the answer and its sidecar"},
                            {"with-wrapper", "", "Keep the header and footer of the link"}},
                           {Shared::languages}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::import_answer_command
