#include <fmt/core.h>

#include <algorithm>

#include "corpus/yaml.hpp"
#include "exchange/kattis/export_programs.hpp"
#include "exchange/kattis/format.hpp"
#include "exchange/kattis/script.hpp"
#include "judge/trial.hpp"

namespace caddie::kattis {
namespace fs = std::filesystem;

namespace {

bool is_plain_program(const Convention& convention) {
  const auto is_canonical = [](const Argument& argument) {
    return (argument.role == Role::text || argument.role == Role::value) && !argument.layout && argument.json != true &&
           argument.symbols.value_or(Symbols{}).empty();
  };
  const auto arguments = convention.arguments.value_or(std::vector<Argument>{});
  return convention.via != Via::arguments && convention.result.from != Channel::exit_code &&
         convention.result.symbols.value_or(Symbols{}).empty() && std::ranges::all_of(arguments, is_canonical);
}

class Carrier {
 public:
  Carrier(const Export& job, std::span<const Case> cases) : job_(job), cases_(cases) {}

  /// Why it is left out, if it is.
  std::optional<std::string> carry(const Answer& answer) {
    const PackageLanguage* language = language_by_id(answer.language_id);
    if (language == nullptr) return "the format does not have its language";
    if (!answer.sidecar.flags.empty()) return "it needs flags";
    if (!is_utf8(answer.program())) return "it is not UTF-8";
    const Verdict expected = blank_result(answer).expect;
    const auto folder = std::ranges::find(verdict_folders, expected, &VerdictFolder::verdict);
    if (folder == verdict_folders.end()) return "the format has no folder for " + name_of(expected);

    Trial trial(job_.referee, answer, job_.settings);
    const Result result = trial.judge(cases_);
    if (result.verdict == Verdict::judge_error) throw JudgeError(result.message);
    const Convention convention = trial.convention().value_or(answer.sidecar.convention);
    if (convention.form == Form::function) return "it is a function";
    if (!is_plain_program(convention)) return "it takes its input or gives its output in a way of its own";
    if (result.verdict != expected) return fmt::format("in the package it would get {}", name_of(result.verdict));

    const std::string stem = stems_.take(answer.file.stem().native(), "submission");
    job_.folder.write(fmt::format("submissions/{}/{}.{}", folder->name, stem, language->extensions.at(0)),
                      answer.program() + '\n');
    ++job_.transfer.submissions;
    return std::nullopt;
  }

  /// A function is put into a script that reads its input and prints its result.
  std::optional<std::string> carry_reference(const Aide& reference) {
    Answer answer = load_answer(reference.file, job_.languages);
    auto refusal = carry(answer);
    const auto settings = carrying(job_, reference);
    if (!refusal || !settings) return refusal;
    answer.sidecar = {.convention = {.form = Form::program}};
    answer.source = read_source(render_script("submission", *settings), "", false);
    return carry(answer) ? refusal : std::nullopt;
  }

 private:
  const Export& job_;
  std::span<const Case> cases_;
  Slugs stems_;
};

/// Judging stops at a first failure, so a later case may fail in another way than the folder's.
void permit_any_later_failure(const NewFolder& folder) {
  Value::Object rules;
  for (const VerdictFolder& kind : verdict_folders) {
    if (kind.verdict == Verdict::accepted || !fs::exists(folder.path() / "submissions" / kind.name)) continue;
    rules.emplace_back(kind.name, Value::Object{{"permitted", Value::List{"AC", "WA", "TLE", "RTE"}}});
  }
  if (!rules.empty()) folder.write("submissions/submissions.yaml", to_yaml(std::move(rules)));
}

}  // namespace

void export_submissions(const Export& job, const std::vector<fs::path>& files, std::span<const Case> cases) {
  Carrier carrier(job, cases);
  const auto record = [&](const fs::path& file, const std::optional<std::string>& refusal) {
    if (refusal) job.transfer.left_out.push_back({file, *refusal});
  };
  if (const auto& reference = job.referee.challenge().reference) record(reference->file, carrier.carry_reference(*reference));
  for (const fs::path& file : files) record(file, carrier.carry(load_answer(file, job.languages)));
  permit_any_later_failure(job.folder);
  if (!fs::exists(job.folder.path() / "submissions/accepted")) {
    job.transfer.notes.emplace_back("the package is not complete until submissions/accepted/ holds a program");
  }
}

}  // namespace caddie::kattis
