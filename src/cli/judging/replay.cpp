#include "cli/judging/replay.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "base/shell.hpp"
#include "cases/fresh.hpp"

namespace caddie::cli {
namespace {

std::string as_operand(const std::string& path) {
  return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
}

}  // namespace

std::string replay_command(const Arguments& arguments, std::uint64_t seed, const Result& result,
                           const Failure& failure) {
  const std::string challenge = arguments.operands.empty() ? result.challenge : arguments.operands[0];
  std::string line = fmt::format("{} judge {} {}", shell_word(program_invocation_name), as_operand(challenge),
                                 as_operand(result.submission));
  const auto repeat = [&](const std::string& option) {
    for (const auto& value : arguments.texts(option))
      line += fmt::format(" --{} {}", option, shell_word(value));
  };
  const bool stands_alone = !failure.needs_other_calls;
  if (stands_alone) line += " --case " + shell_word(failure.case_name);
  if (!stands_alone || failure.case_name.starts_with(cases::fresh_prefix))
    line += fmt::format(" --seed {}", seed);
  if (!stands_alone || arguments.has("case-file")) repeat("tier");
  if (!stands_alone) {
    repeat("fresh");
    repeat("case");
  }
  for (const auto* option : {"case-file", "cases", "language", "languages", "reference", "set", "validator",
                             "time-limit", "memory-limit"})
    repeat(option);
  return arguments.has("no-sandbox") ? line + " --no-sandbox" : line;
}

}  // namespace caddie::cli
