#include <unistd.h>

#include "cli/workspace.hpp"
#include "judge/rules.hpp"
#include "report/panes.hpp"
#include "writeup/full_statement.hpp"

namespace caddie::cli::show_command {
namespace {

/// Puts a drawing in the place of the two blocks of each example that has a grid of numbers.
std::string with_grids_drawn(std::string text, const std::vector<Case>& examples) {
  const auto terminal = report::Terminal::of(STDOUT_FILENO);
  for (const Case& example : examples) {
    const Failure shown{.input = example.input, .expected = example.output.value()};
    const report::Picture picture(shown, Drawing::squares);
    if (!picture.has_small_grids()) continue;
    const auto lines =
        report::draw_example(picture, {report::small_grid_side, report::small_grid_side}, terminal);
    text = replace_all(text, fenced_block("input", shown.input) + fenced_block("output", shown.expected),
                       join(lines, "\n") + '\n');
  }
  return text;
}

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const auto tools = workspace.tools(workspace.challenge(arguments.operands[0]));
  const Challenge& challenge = tools->challenge();
  const std::string statement = writeup::statement_or_title(challenge);
  const auto examples = writeup::read_examples(*tools);
  if (arguments.format() == "text") {
    const std::string text =
        replace_all(writeup::full_statement(challenge, statement, examples), "\t", "    ");
    print(with_grids_drawn(printable(text, true), examples));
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
