#include <cstdio>

#include "base/files.hpp"
#include "cases/tiers.hpp"
#include "cli/workspace.hpp"

namespace caddie::cli::solve_command {
namespace {

constexpr std::size_t max_input_bytes = 64 * mebibyte;

std::string solve(Workspace& workspace, Challenge challenge, const std::string& file) {
  if (is_quine(challenge))
    throw InputError("a quine has no one output: each answer must print its own source");
  const Location where{file == "-" ? "<stdin>" : file, 1};
  if (!challenge.builtin.empty()) {
    // Starting nothing and copying nothing keeps a large grid about as cheap as reading it.
    const Builtin& builtin = judge::checked_builtin(challenge);
    return builtin.solve(parse_grid(read_file(file, max_input_bytes), *challenge.sole_grid(), where));
  }
  const std::string text = challenge.inputs.empty() && file == "-" ? "" : read_file(file, max_input_bytes);
  const std::string input = render_inputs(parse_inputs(text, challenge.inputs, where), challenge.inputs);
  const auto tools = workspace.tools(std::move(challenge));
  if (const auto objection = tools->vet({&input, 1}).at(0)) throw InputError({where.file}, *objection);
  return tools->solve({&input, 1}).at(0);
}

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const auto& operands = arguments.operands;
  const std::string output =
      solve(workspace, workspace.challenge(operands[0]), operands.size() > 1 ? operands[1] : "-");
  if (arguments.format() == "json") {
    print_json({{"output", output}});
  } else {
    std::fwrite(output.data(), 1, output.size(), stdout);
    std::fputc('\n', stdout);
  }
  return Status::ok;
}

const Registration registration{{
    .name = "solve",
    .operands = "CHALLENGE [FILE]",
    .operand_count = {1, 2},
    .summary = "Print the canonical output for one input, from the file or stdin",
    .example = "caddie solve fire-escape field.txt",
    .options = with_shared({}, {Shared::corpus, Shared::reference, Shared::languages, Shared::sandbox}),
    .run = run,
}};

}  // namespace
}  // namespace caddie::cli::solve_command
