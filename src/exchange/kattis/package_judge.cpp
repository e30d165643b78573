#include "exchange/kattis/package_judge.hpp"

#include <fmt/core.h>

#include "run/sweep.hpp"

namespace caddie::exchange::kattis {
namespace {

Language plain_language(const Submission& submission, const Languages& languages) {
  const PackageLanguage& stated = *submission.language;
  Language language = *languages.find(stated.id);
  if (!stated.compile.empty()) language.compile = stated.compile;
  if (!stated.run.empty()) language.run = stated.run;
  for (std::string& word : language.run) word = replace_all(word, "{entry}", submission.entry);
  if (!submission.entry.empty()) language.source_name = submission.entry + '.' + stated.extensions.at(0);
  return language;
}

}  // namespace

Submission as_submission(const Answer& answer, const PackageLanguage& language,
                         const run::Settings& settings) {
  Submission submission{&language, answer.program() + '\n'};
  if (submission.source.find(language.opening_sign) == std::string::npos)
    submission.source.insert(0, language.opening);
  if (language.entry_file.empty()) return submission;
  run::Build build(*answer.language, answer.program(), {}, ChallengeLimits().memory_mib, settings);
  build.compile();
  for (const sandbox::File& file : build.spec().files) {
    if (file.name == language.entry_file) submission.entry = trim(file.content);
  }
  return submission;
}

Convention plain_convention(const Challenge& challenge) {
  return {.form = Form::program,
          .via = Via::standard_input,
          .arguments = std::vector<Argument>(challenge.inputs.size()),
          .result = {.from = Channel::standard_output}};
}

Verdict package_verdict(Verdict verdict) {
  return verdict == Verdict::memory_limit ? Verdict::runtime_error : verdict;
}

PackageJudge::PackageJudge(Challenge challenge, const Languages& languages, const run::Settings& settings,
                           std::span<const Case> cases)
    : tools_(std::move(challenge), languages, settings), settings_(settings), cases_(cases) {}

std::optional<std::string> PackageJudge::dispute(const Case& solved, const std::string& output) {
  if (output == solved.output.value() + '\n') return std::nullopt;
  if (tools_.challenge().comparison.mode == Comparison::Mode::exact)
    return "its output is not the same bytes, with a final newline";
  if (!tools_.dispute(solved, output)) return std::nullopt;
  return "it prints " + quote(output);
}

Ruling PackageJudge::judge(const Submission& submission) {
  const Challenge& challenge = tools_.challenge();
  const Language language = plain_language(submission, tools_.languages());
  Answer answer{.language = &language};
  answer.source.runnable = submission.source;
  run::Workers workers(challenge, answer, settings_);
  if (workers.runnable().compile()) return {Verdict::compile_error, "it does not compile as it stands"};

  const Convention convention = plain_convention(challenge);
  Ruling ruling;
  const auto take = [&](std::size_t index, const Observation& seen) {
    const bool has_failed = ruling.verdict != Verdict::accepted;
    if (seen.limit || seen.crashed) {
      ruling.also_fails_otherwise = has_failed;
      if (!has_failed) ruling = {package_verdict(seen.limit.value_or(Verdict::runtime_error)), seen.note};
      return false;
    }
    if (const auto objection = has_failed ? std::nullopt : dispute(cases_[index], seen.out))
      ruling = {Verdict::wrong_answer, fmt::format("on {}, {}", cases_[index].name, *objection)};
    return true;
  };
  run::sweep(workers, {challenge, convention, run::Isolation::cold}, cases_, {}, take);
  return ruling;
}

}  // namespace caddie::exchange::kattis
