#include <fmt/core.h>

#include <algorithm>

#include "answer/expectation.hpp"
#include "convention/only_way.hpp"
#include "convention/rules.hpp"
#include "corpus/yaml.hpp"
#include "exchange/kattis/export_programs.hpp"
#include "exchange/kattis/format.hpp"
#include "exchange/kattis/package_judge.hpp"
#include "exchange/kattis/script.hpp"
#include "judge/trial.hpp"
#include "model/json.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

class Carrier {
 public:
  Carrier(const Export& job, std::span<const Case> cases, const OutputRules& rules)
      : job_(job),
        cases_(cases),
        lenient_(job.original, job.languages, job.settings),
        judge_(rules.challenge, job.languages, job.settings, cases) {}

  /// Why it is left out, if it is.
  std::optional<std::string> carry(const Answer& answer, bool is_made_plain = false) {
    const PackageLanguage* language = language_by_id(answer.language_id);
    if (language == nullptr) return "the format does not have its language";
    if (!answer.sidecar.flags.empty()) return "it needs flags";
    if (!is_utf8(answer.program())) return "it is not UTF-8";

    judge::Trial trial(job_.tools, answer, job_.settings);
    const Result result = trial.judge(cases_);
    if (result.verdict == Verdict::judge_error) throw JudgeError(result.message);
    const Convention convention = trial.convention().value_or(answer.sidecar.convention);
    if (!result.inferred.empty()) return "it needs " + join(result.inferred, " and ");
    if (convention.form == Form::function) return "it is a function";
    const std::string own_way = "it takes its input or gives its output in a way of its own";
    if (!is_canonical_program(convention) || convention.result.symbols) {
      // The plain way may fit as well as the one that was guessed first.
      const bool may_be_plain =
          result.verdict == Verdict::accepted || !result.called || result.call_is_assumed;
      if (!may_be_plain || is_made_plain) return own_way;
      Answer plain = answer;
      plain.sidecar.convention = plain_convention(job_.original);
      return carry(plain, true);
    }
    if (result.verdict != expected_verdict(answer, result.verdict))
      return is_made_plain ? own_way : "in the package it would get " + name_of(result.verdict);
    const auto folder =
        std::ranges::find(verdict_folders, package_verdict(result.verdict), &VerdictFolder::verdict);
    if (folder == verdict_folders.end()) return "the format has no folder for " + name_of(result.verdict);
    return file_under(*folder, as_submission(answer, *language, job_.settings), answer.file);
  }

  /// Puts a right answer into a script that calls it as the challenge does. Gives whether that is carried.
  bool carry_adapted(Answer answer) {
    if (!carrying(job_.original, answer)) return false;
    judge::Trial trial(lenient_, answer, job_.settings);
    if (trial.judge(lenient_.examples()).verdict != Verdict::accepted) return false;
    const Convention convention = answer.sidecar.convention = trial.convention().value_or(Convention{});
    auto settings = carrying(job_.original, answer);
    if (!settings) return false;
    Value::List shapes;
    for (const Argument& argument : convention.arguments.value_or(std::vector<Argument>{})) {
      shapes.emplace_back(argument.as);
    }
    settings->emplace_back("shapes", std::move(shapes));
    Symbols symbols = convention.result.symbols.value_or(Symbols{});
    std::erase_if(symbols, [](const auto& symbol) {
      return symbol.second == Value(symbol.first) || symbol.first == to_json(symbol.second);
    });
    if (!symbols.empty()) settings->emplace_back("symbols", std::move(symbols));
    answer.sidecar = {.convention = {.form = Form::program}};
    answer.source = read_source(render_script("submission", *settings), "", false);
    return !carry(answer);
  }

  void write_metadata() const {
    if (job_.version == Version::current && !metadata_.empty())
      job_.folder.write("submissions/submissions.yaml", to_yaml(metadata_));
  }

 private:
  /// Why a package's judge would not give it that folder's verdict, if so.
  std::optional<std::string> file_under(const VerdictFolder& folder, const Submission& submission,
                                        const fs::path& file) {
    const PackageLanguage& language = *submission.language;
    const bool is_legacy = job_.version == Version::legacy;
    const bool has_own_entry = submission.entry != language.default_entry;
    if (has_own_entry && (is_legacy || !is_allowed_name(submission.entry)))
      return fmt::format("it starts at {}, and the format wants {}", submission.entry,
                         language.default_entry);
    const Ruling ruling = judge_.judge(submission);
    if (ruling.verdict != folder.verdict) {
      return "a package's judge would give it " + name_of(ruling.verdict) +
             (ruling.reason.empty() ? "" : ": ") + ruling.reason;
    }
    if (is_legacy && ruling.also_fails_otherwise)
      return "it fails in two ways, and the format has no folder for that";

    const std::string name =
        fmt::format("{}/{}", folder.name, stems_.take(file.stem().native(), "submission"));
    job_.folder.write(fmt::format("submissions/{}{}{}.{}", name, submission.entry.empty() ? "" : "/",
                                  submission.entry, language.extensions.at(0)),
                      submission.source);
    ++job_.transfer.submissions;
    if (has_own_entry) metadata_.emplace_back(name, Value::Object{{"entrypoint", submission.entry}});
    // Judging stops at a crash or at the time limit, so a later case may fail in another way.
    const bool is_settled = folder.verdict == Verdict::accepted ||
                            (folder.verdict == Verdict::wrong_answer && !ruling.also_fails_otherwise);
    if (!is_settled && std::ranges::count(metadata_, folder.name, &Value::Object::value_type::first) == 0) {
      metadata_.emplace_back(folder.name, Value::Object{{"permitted", Value::List{"AC", "WA", "TLE", "RTE"}},
                                                        {"required", Value::List{folder.code}}});
    }
    return std::nullopt;
  }

  const Export& job_;
  std::span<const Case> cases_;
  judge::ChallengeTools lenient_;  ///< With the freedoms.
  PackageJudge judge_;
  Slugs stems_;
  Value::Object metadata_;
};

}  // namespace

void export_submissions(const Export& job, const std::vector<fs::path>& files, std::span<const Case> cases,
                        const OutputRules& rules) {
  const auto has_accepted = [&] { return fs::exists(job.folder.path() / "submissions/accepted"); };
  Carrier carrier(job, cases, rules);
  if (const auto& reference = job.original.reference) {
    Answer answer = load_answer(reference->file, job.languages);
    const auto refusal = carrier.carry(answer);
    if (refusal && !carrier.carry_adapted(std::move(answer)))
      job.transfer.left_out.push_back({reference->file, *refusal});
  }
  std::vector<Omission> refused;
  for (const fs::path& file : files) {
    if (const auto refusal = carrier.carry(load_answer(file, job.languages)))
      refused.push_back({file, *refusal});
  }
  for (Omission& omission : refused) {
    // The format needs one accepted program; adapting more would only repeat it.
    const Answer answer = load_answer(omission.name, job.languages);
    if (!has_accepted() && !is_meant_to_fail(answer) && carrier.carry_adapted(answer)) continue;
    job.transfer.left_out.push_back(std::move(omission));
  }
  carrier.write_metadata();
  if (!has_accepted()) {
    job.transfer.notes.emplace_back(
        "the package is not complete until submissions/accepted/ holds a program");
  }
}

}  // namespace caddie::exchange::kattis
