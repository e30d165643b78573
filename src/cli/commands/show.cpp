#include <fmt/core.h>

#include "cli/workspace.hpp"
#include "judge/rules.hpp"
#include "writeup/full_statement.hpp"

namespace caddie::cli::show_command {
namespace {

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const auto tools = workspace.tools(workspace.challenge(arguments.operands[0]));
  const Challenge& challenge = tools->challenge();
  const std::string statement = writeup::statement_or_title(challenge);
  const auto examples = writeup::read_examples(*tools);
  if (arguments.format() == "text") {
    fmt::print(
        "{}",
        printable(replace_all(writeup::full_statement(challenge, statement, examples), "\t", "    "), true));
    return Status::ok;
  }
  Value::List listed;
  for (const auto& example : examples) {
    listed.emplace_back(Value::Object{
        {"name", example.name},
        {"input", example.input},
        {"output", example.output.value()},
        {"other_outputs", Value::List(example.other_outputs.begin(), example.other_outputs.end())}});
  }
  const auto freedoms = freedom_sentences(challenge);
  const auto restrictions = restriction_sentences(challenge.restrictions);
  print_json({{"id", challenge.id},
              {"title", challenge.title},
              {"source", challenge.source},
              {"statement", statement},
              {"examples", listed},
              {"freedoms", Value::List(freedoms.begin(), freedoms.end())},
              {"restrictions", Value::List(restrictions.begin(), restrictions.end())},
              {"scoring", name_of(challenge.scoring)},
              {"limits", Value::Object{{"time", challenge.limits.time_seconds},
                                       {"memory", challenge.limits.memory_mib}}}});
  return Status::ok;
}

const Registration registration{{
    .name = "show",
    .operands = "CHALLENGE",
    .operand_count = {1, 1},
    .summary = "Show a statement with its examples and freedoms",
    .example = "caddie show hex-winner",
    .options = with_shared({}, {Shared::corpus, Shared::languages, Shared::sandbox}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::show_command
