#include "judge/checker_program.hpp"

#include <fmt/core.h>

#include "convention/compare.hpp"

namespace caddie::judge {
namespace {

Challenge signature_of(const Challenge& challenge) {
  std::vector<Input> inputs = challenge.inputs;
  inputs.push_back({"expected", challenge.output});
  // The bounds of a number may be just what a checker is there to relax.
  inputs.push_back({"actual", unbounded(challenge.output)});
  Challenge signature = yes_or_no(challenge, std::move(inputs));
  signature.typed = true;
  return signature;
}

}  // namespace

Challenge yes_or_no(Challenge challenge, std::vector<Input> inputs) {
  challenge.inputs = std::move(inputs);
  challenge.output = {.kind = Kind::boolean};
  challenge.comparison = {.mode = Comparison::Mode::truthy, .either_order = false};
  return challenge;
}

CheckerProgram::CheckerProgram(const Challenge& challenge, const OwnProgramRunner::Examples& solved_examples,
                               const Languages& languages, const run::Settings& settings)
    : challenge_(challenge),
      own_program_(challenge.checker.value()),
      signature_(signature_of(challenge)),
      program_(
          {"checker"}, own_program_, signature_,
          [this, solved_examples] { return questions_with_yes(solved_examples()); }, languages, settings) {}

std::string CheckerProgram::question(const Case& solved, const Value& actual) const {
  Values values = parse_inputs(solved.input, challenge_.inputs);
  values.push_back(parse_output(solved.output.value(), challenge_.output));
  values.push_back(actual);
  return render_inputs(values, signature_.inputs);
}

std::vector<Case> CheckerProgram::questions_with_yes(const std::vector<Case>& solved) const {
  std::vector<Case> questions;
  questions.reserve(solved.size());
  for (const auto& each : solved) {
    questions.push_back(
        {.input = question(each, parse_output(each.output.value(), challenge_.output)), .output = "true"});
  }
  return questions;
}

bool CheckerProgram::kattis_checker_accepts(const Case& solved, const std::string& output) {
  sandbox::Task task{
      output, {"input", "answer", "./"}, {{"input", solved.input}, {"answer", solved.output.value() + '\n'}}};
  task.arguments.insert(task.arguments.end(), own_program_.arguments.begin(), own_program_.arguments.end());
  const Observation seen = program_.run(task);
  if (seen.exit_code == kattis_accepts || seen.exit_code == kattis_rejects)
    return seen.exit_code == kattis_accepts;
  throw JudgeError(fmt::format("the checker {} exited with status {}, not {} or {}: {}",
                               own_program_.file.native(), seen.exit_code, kattis_accepts, kattis_rejects,
                               quote(seen.error_tail, 200)));
}

std::optional<std::string> CheckerProgram::dispute(const Case& solved, const std::string& output) {
  bool is_right = false;
  if (own_program_.kattis) {
    is_right = kattis_checker_accepts(solved, output);
  } else {
    if (!is_utf8(output)) return "the output is not UTF-8";
    std::string input;
    try {
      const Type& type = signature_.inputs.back().type;
      input = question(solved, conform(coerce(normalize_output(output), type), type));
    } catch (const InputError& error) {
      return "the output is not valid: " + error.message();
    }
    program_.run({&input, 1}, [&](const Observation& seen, const Reader& reader) {
      is_right = reader.canonical_output(seen) == "true";
    });
  }
  return is_right ? std::nullopt : std::optional<std::string>("the checker refuses it");
}

}  // namespace caddie::judge
