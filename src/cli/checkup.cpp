#include "cli/checkup.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/install.hpp"
#include "corpus/challenge_file.hpp"
#include "judge/trial.hpp"
#include "run/toolchain.hpp"
#include "sandbox/jail.hpp"

namespace caddie::cli {
namespace fs = std::filesystem;

namespace {

std::string explain(const Result& result) {
  std::string text = name_of(result.verdict);
  const Failure failure = result.failures.empty() ? Failure{} : result.failures.front();
  for (const std::string& detail : {result.message, failure.note, failure.actual, failure.error_tail}) {
    if (!trim(detail).empty()) text.append("\n").append(trim(detail));
  }
  return text;
}

void run_self_tests(Checkup& checkup, const Languages& languages, const run::Settings& settings) {
  const Language& language = *checkup.language;
  judge::ChallengeTools tools(load_challenge(data_folder() / "languages/self-test"), languages, settings);
  for (const Form form : {Form::program, Form::function}) {
    for (const fs::path& file : list_folder(language.definition.parent_path() / "self-test")) {
      if (file.stem() != name_of(form)) continue;
      Answer answer = load_answer(file, languages, language.id);
      answer.sidecar.convention.form = form;
      const Result result = judge::Trial(tools, std::move(answer), settings).judge(tools.examples());
      if (result.verdict != Verdict::accepted) {
        throw JudgeError(fmt::format("{} got {}", file.string(), explain(result)));
      }
      checkup.passed.push_back(name_of(form));
    }
  }
}

}  // namespace

std::optional<std::string> sandbox_fault() {
  const sandbox::Command probe{{"/bin/sh", "-c", "test ! -w /usr && cat >copy && cat copy"}};
  const std::vector<sandbox::Task> tasks{{.input = "contained"}};
  try {
    const sandbox::Outcome outcome = sandbox::Jail({}).run(probe, tasks, {}).front();
    if (outcome.out == tasks.front().input) return std::nullopt;
    return fmt::format("a command in the jail ended with code {}\n{}", outcome.code, outcome.error_tail);
  } catch (const JudgeError& error) {
    return error.what();
  }
}

Checkup check_language(const Language& language, const Languages& languages, const run::Settings& settings,
                       bool self_test) {
  Checkup checkup{&language, language.run.empty() ? Health::count_only : Health::missing};
  if (!language.tool) return checkup;
  try {
    checkup.version =
        language.version.empty() ? language.tool->string() : run::toolchain_version(language, settings);
    if (const auto& copy = language.interpreter) {
      checkup.version = fmt::format("{}, on {}; tested with {:.10} of {}", copy->folder.native(),
                                    checkup.version, copy->commit, copy->project);
    }
    if (self_test) run_self_tests(checkup, languages, settings);
    checkup.health = Health::ready;
  } catch (const std::runtime_error& error) {
    checkup.health = Health::broken;
    checkup.problem = error.what();
  }
  return checkup;
}

}  // namespace caddie::cli
