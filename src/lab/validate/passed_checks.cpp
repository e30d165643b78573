// An entry has no files, or for an unsettled answer its sidecar and the input and output that it fails on.
#include "lab/validate/passed_checks.hpp"

#include "answer/convention_yaml.hpp"
#include "base/digest.hpp"
#include "corpus/yaml.hpp"
#include "run/build_cache.hpp"

namespace caddie::lab {

PassedChecks::PassedChecks(judge::ChallengeTools& tools, std::span<const Case> cases, run::Settings settings,
                           const ValidateOptions& options)
    : tools_(tools), settings_(std::move(settings)), options_(options) {
  Digest digest;
  for (const Case& each : cases) {
    digest.add(each.name).add(each.input);
    for (const std::string& output : each.right_outputs()) digest.add("gives").add(output);
  }
  cases_digest_ = digest.hex();
}

std::string PassedChecks::key_of(const Answer& answer) const {
  if (!options_.fingerprint) return {};
  return Digest().add("passed check").add(cases_digest_).add(options_.fingerprint(tools_, answer)).hex();
}

std::optional<PassedCheck> PassedChecks::find(const std::string& key, const Answer& answer) const try {
  const auto files = key.empty() || options_.recheck ? std::nullopt : run::find_built(key);
  if (!files) return std::nullopt;
  if (files->empty()) return PassedCheck();
  Answer pinned = answer;
  pinned.sidecar.convention = read_convention(parse_yaml(files->at(0).content, {}));
  const Case failed{"hunt/shrunk", files->at(1).content, files->at(2).content};
  TestedAnswer tested = TestedAnswer::as_pinned(tools_, pinned, settings_);
  std::optional<Failure> failure = tested.first_failure({&failed, 1}, false);
  if (!failure) return std::nullopt;
  return PassedCheck{Survivor{.answer = std::move(pinned),
                              .hasty_time_limit = tested.hasty_time_limit(),
                              .counterexample = Counterexample{std::move(*failure)}}};
} catch (const std::runtime_error&) {
  return std::nullopt;  // The full check meets the same fault, and reports it.
}

void PassedChecks::keep(const std::string& key, const Answer& answer, const PassedCheck& check) const {
  if (key.empty()) return;
  if (!check.unsettled || !check.unsettled->counterexample) return run::store_built(key, {});
  const Answer& pinned = check.unsettled->answer;
  const Failure& failure = check.unsettled->counterexample->failure;
  // An entry has no room for what was inferred besides the convention, or for several right outputs.
  if (pinned.language != answer.language || pinned.sidecar.flags != answer.sidecar.flags ||
      !failure.other_expected.empty())
    return;
  run::store_built(
      key,
      {{"sidecar", render_sidecar(pinned.sidecar)}, {"input", failure.input}, {"output", failure.expected}});
}

}  // namespace caddie::lab
