#include "lab/validate/validate.hpp"

#include <algorithm>

#include "answer/answer.hpp"
#include "base/text.hpp"
#include "corpus/challenge_file.hpp"
#include "corpus/corpus.hpp"
#include "corpus/submissions.hpp"
#include "corpus/yaml.hpp"
#include "lab/validate/context.hpp"
#include "sandbox/jail.hpp"

namespace caddie::lab {
namespace {

/// Throws JudgeError if nothing can be run at all.
void require_sandbox(const run::Settings& settings) {
  const sandbox::Task task;
  sandbox::Jail({.confined = settings.sandbox}).run({{"/usr/bin/env"}}, {&task, 1}, {});
}

/// Whether all of the challenge's own programs can be run here.
bool check_own_programs(ValidationContext& context, const Challenge& challenge) {
  bool runnable = true;
  for (const std::optional<OwnProgram>& own_program :
       {challenge.reference, challenge.oracle, challenge.generator, challenge.validator, challenge.checker,
        challenge.restrictions.checker}) {
    if (!own_program) continue;
    const bool loaded = context.attempt(own_program->declared, [&] {
      const Answer answer = load_answer(own_program->file, context.languages);
      if (answer.language == nullptr) {
        throw InputError(own_program->declared,
                         "no language is known for " + quote(own_program->file.filename().string()));
      }
      if (answer.language->tool) return;
      runnable = false;
      context.warning(own_program->declared,
                      printable(answer.language->name) + " is not installed, so nothing that needs " +
                          quote(own_program->file.filename().string()) + " was checked");
    });
    runnable = runnable && loaded;
  }
  return runnable;
}

std::vector<Finding> in_order(std::vector<Finding> findings) {
  std::ranges::sort(findings, {}, &Finding::key);
  const auto is_same = [](const Finding& left, const Finding& right) { return left.key() == right.key(); };
  findings.erase(std::unique(findings.begin(), findings.end(), is_same), findings.end());
  return findings;
}

struct ReadChallenge {
  Challenge challenge;
  bool is_sound = false;  ///< Its declarations have no fault.
  bool is_runnable = false;
};

ReadChallenge read_files(ValidationContext& context, const std::filesystem::path& folder) {
  const FaultSink note_fault = [&](const InputError& fault) {
    context.error(fault.where(), fault.message());
  };
  Challenge challenge = context.options.pasted ? *context.options.pasted : load_challenge(folder, note_fault);
  const bool is_sound = context.result.findings.empty();
  for (const TierFile& file : list_tiers(challenge)) {
    context.attempt({file.file}, [&] { context.tiers.push_back(load_tier(file, challenge, note_fault)); });
  }
  for (const Tier& tier : context.tiers) context.result.cases += tier.cases.size();
  for (const std::filesystem::path& file : list_submissions(challenge, context.options.submissions)) {
    context.attempt({file}, [&] { context.submissions.push_back(load_answer(file, context.languages)); });
  }
  const bool is_runnable = check_own_programs(context, challenge);
  return {std::move(challenge), is_sound, is_runnable};
}

void check_all(ValidationContext& context, const std::filesystem::path& folder) {
  const ReadChallenge read = read_files(context, folder);
  const Challenge& challenge = read.challenge;
  std::optional<judge::ChallengeTools> tools;
  if (read.is_runnable) {
    context.attempt(key_location(challenge, "reference"),
                    [&] { tools.emplace(challenge, context.languages, context.settings); });
  }
  context.begin("the stored cases");
  // Outputs that were worked out under faulty declarations are not to be stored.
  if (tools && !check_stored_cases(context, *tools, context.options.fix && read.is_sound)) tools.reset();
  check_corpus(context, challenge);
  check_sequence(context, challenge);
  context.attempt({challenge.statement_file()},
                  [&] { check_statement(context, challenge, tools ? &*tools : nullptr); });
  if (!tools) return;
  context.begin("the challenge's own programs");
  check_reference(context, *tools);
  check_comparison(context, *tools);
  check_evidence(context, *tools);
  if (context.options.before_submissions)
    context.options.before_submissions(in_order(context.result.findings));
  check_submissions(context, *tools);
}

}  // namespace

void ValidationContext::add(Finding finding) {
  finding.where.line = std::max(1, finding.where.line);
  finding.message = printable(finding.message, true);
  const std::lock_guard lock(mutex);
  result.findings.push_back(std::move(finding));
}

void ValidationContext::begin(const std::string& step) {
  // The cases, the challenge's own programs and the examples to propose.
  constexpr std::size_t other_steps = 3;
  const std::lock_guard lock(mutex);
  if (options.progress) options.progress(step, steps_begun++, submissions.size() + other_steps);
}

void ValidationContext::error(const Location& where, const std::string& message) {
  add({Severity::error, where, message});
}

void ValidationContext::warning(const Location& where, const std::string& message) {
  add({Severity::warning, where, message});
}

bool ValidationContext::attempt(const Location& where, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const InputError& fault) {
    error(fault.where().file.empty() ? where : fault.where(), fault.message());
  } catch (const JudgeError& fault) {
    require_sandbox(settings);
    error(where, fault.what());
  }
  return false;
}

void ValidationContext::each_solved(const std::function<void(const Tier&, const Case&)>& visit) const {
  for (const Tier& tier : tiers) {
    for (const Case& stored : tier.cases) {
      if (stored.output) visit(tier, stored);
    }
  }
}

Location key_location(const Challenge& challenge, std::string_view key) {
  if (!challenge.has_folder()) return {challenge.file(), 1};
  const YamlNode root = load_yaml(challenge.file());
  const YamlNode* node = root.find(key);
  return {challenge.file(), node != nullptr ? root.keys[node - root.items.data()].line : 1};
}

std::vector<Finding> validate_files(const std::filesystem::path& folder, const Languages& languages,
                                    const run::Settings& settings, const ValidateOptions& options) {
  ValidationContext context{languages, settings, options};
  context.attempt({folder / "challenge.yaml"}, [&] { read_files(context, folder); });
  return in_order(std::move(context.result.findings));
}

Validation validate(const std::filesystem::path& folder, const Languages& languages,
                    const run::Settings& settings, const ValidateOptions& options) {
  ValidationContext context{languages, settings, options};
  context.attempt({folder / "challenge.yaml"}, [&] { check_all(context, folder); });
  context.result.findings = in_order(std::move(context.result.findings));
  return std::move(context.result);
}

}  // namespace caddie::lab
