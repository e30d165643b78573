#include "exchange/kattis/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "cases/fresh.hpp"
#include "cases/tiers.hpp"
#include "corpus/corpus.hpp"
#include "corpus/yaml.hpp"
#include "exchange/kattis/export_programs.hpp"
#include "exchange/kattis/latex.hpp"
#include "exchange/kattis/statement.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

using Mode = Comparison::Mode;

/// A package's judge sees one output at a time, so it cannot let an answer choose values of its own.
Challenge without_freedoms(Challenge challenge, Transfer& transfer) {
  Comparison& comparison = challenge.comparison;
  Freedoms& freedoms = challenge.freedoms;
  const bool renames = comparison.mode == Mode::distinct || comparison.mode == Mode::decision;
  if (renames || (comparison.mode == Mode::truthy && comparison.either_order) || freedoms.input_symbols ||
      freedoms.output_symbols || !freedoms.positions.empty() || !freedoms.indices.empty()) {
    transfer.notes.emplace_back(
        "a package has no freedoms: answers must read and print the canonical values");
  }
  if (challenge.is_sequence)
    transfer.notes.emplace_back(
        "a package has no sequences: answers must print the one term at the given place");
  if (challenge.restrictions.any())
    transfer.notes.emplace_back("a package has no restrictions: its validators are not shown the source");
  challenge.is_sequence = false;
  challenge.restrictions = {};
  if (renames) comparison.mode = Mode::text;
  comparison.either_order = false;
  freedoms = {.dimensions = false};
  return challenge;
}

struct Cases {
  std::vector<Case> all;
  std::size_t samples = 0;  ///< They come first.
};

Cases gather_cases(judge::ChallengeTools& tools, Transfer& transfer) {
  Cases cases;
  for (const TierFile& file : list_tiers(tools.challenge())) {
    if (file.name == scale_tier)
      transfer.left_out.push_back({file.file, "it measures reach, and decides no verdict"});
  }
  for (Tier& tier : cases::deciding_tiers(tools)) {
    std::ranges::move(tier.cases, std::back_inserter(cases.all));
    if (tier.name == examples_tier) cases.samples = cases.all.size();
  }
  if (cases.all.size() > cases.samples) return cases;

  constexpr std::size_t count = 100;
  std::vector<Case> secret = cases::fresh_cases(tools, count, 1);
  transfer.notes.push_back(secret.empty()
                               ? "a package needs secret cases, so the examples are those too"
                               : "a package needs secret cases, so they are generated from seed 1");
  if (secret.empty()) secret = cases.all;
  if (secret.empty()) throw InputError({tools.challenge().file()}, "the challenge has no cases");
  std::ranges::move(secret, std::back_inserter(cases.all));
  return cases;
}

void write_cases(const NewFolder& folder, const Cases& cases) {
  const std::size_t digits = std::to_string(cases.all.size()).size();
  for (std::size_t i = 0; i < cases.all.size(); ++i) {
    const Case& stored = cases.all[i];
    if (!stored.other_outputs.empty()) {
      throw InputError(
          fmt::format("the case {} has several right outputs, and a package holds one for each case: give it "
                      "one, and name a `checker`",
                      quote(stored.name)));
    }
    const std::string stem = fmt::format("data/{}/{:0{}}-{}", i < cases.samples ? "sample" : "secret", i + 1,
                                         digits, slug(stored.name, "case"));
    folder.write(stem + ".in", stored.input);
    folder.write(stem + ".ans", stored.output.value_or("") + '\n');
  }
}

/// The same for every export of a challenge, so that a judge takes a later one for an update. Version 8 is
/// for UUIDs made in a way of one's own.
std::string uuid_of(const Challenge& challenge) {
  const std::string hex = Digest().add(challenge.id).add(challenge.title).add(challenge.source).hex();
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

Value::Object limit_keys(const Export& job, const Cases& cases) {
  const ChallengeLimits& stated = job.original.limits;
  Value::Object limits;
  if (job.version == Version::current) {
    limits.emplace_back("time_limit", stated.time_seconds);
    // The limit must be a multiple of the resolution, which is one second by default.
    if (stated.time_seconds != std::floor(stated.time_seconds))
      limits.emplace_back("time_resolution", stated.time_seconds);
  }
  limits.emplace_back("memory", stated.memory_mib);
  std::size_t longest = 0;
  for (const Case& stored : cases.all) longest = std::max(longest, stored.output.value_or("").size());
  const int needed = static_cast<int>(2 * longest / mebibyte) + 1;
  if (stated.output_mib || needed > default_output_mib)
    limits.emplace_back("output", stated.output_mib.value_or(needed));
  return limits;
}

void write_problem(const Export& job, const Cases& cases, const OutputRules& rules) {
  const Challenge& challenge = job.original;
  Value::Object keys{{"problem_format_version", name_of(job.version)},
                     {"name", challenge.title},
                     {"uuid", uuid_of(challenge)}};
  if (!challenge.source.empty()) keys.emplace_back("source", challenge.source);
  keys.emplace_back("limits", limit_keys(job, cases));
  const std::vector<std::string>& words = rules.arguments;
  if (job.version == Version::legacy) {
    const std::string flags = join(words, " ");
    if (!std::ranges::equal(split_words(flags), words))
      throw InputError(challenge.checker.value().declared,
                       "the legacy format cannot pass an argument with a space");
    if (rules.is_custom) keys.emplace_back("validation", "custom");
    if (!words.empty()) keys.emplace_back("validator_flags", flags);
    job.folder.write(".timelimit", fmt::format("{}\n", challenge.limits.time_seconds));
  } else if (!words.empty()) {
    const std::string yaml =
        to_yaml(Value::Object{{"output_validator_args", Value::List(words.begin(), words.end())}});
    if (cases.samples > 0) job.folder.write("data/sample/test_group.yaml", yaml);
    job.folder.write("data/secret/test_group.yaml", yaml);
  }
  job.folder.write("problem.yaml", to_yaml(std::move(keys)));
}

void write_statement(const Export& job) {
  const Challenge& challenge = job.original;
  const std::string text = read_statement(challenge);
  const std::string markdown = package_statement(text.empty() ? challenge.title : text);
  if (job.version == Version::legacy) {
    job.folder.write("problem_statement/problem.en.tex", latex_statement(challenge.title, markdown));
  } else {
    job.folder.write("statement/problem.en.md", markdown);
  }
}

}  // namespace

Transfer export_package(const Challenge& challenge, const std::vector<fs::path>& submissions,
                        const fs::path& out, Version version, const Languages& languages,
                        const run::Settings& settings) {
  if (is_quine(challenge))
    throw InputError({challenge.file()},
                     "a quine cannot be a package: its validators are not shown the source");
  const auto has_fractions = [](const Type& type) { return innermost(type).kind == Kind::fraction; };
  if (has_fractions(challenge.output) || std::ranges::any_of(challenge.inputs, has_fractions, &Input::type))
    throw InputError(
        {challenge.file()},
        "a package's validators cannot read the type `fraction`: declare a `string` in its place");
  NewFolder folder(out);
  Transfer transfer{.folder = out};
  judge::ChallengeTools tools(without_freedoms(challenge, transfer), languages, settings);
  // Only the original knows that a sequence's generated places must be its first ones.
  judge::ChallengeTools original(challenge, languages, settings);
  const Cases cases = gather_cases(challenge.is_sequence ? original : tools, transfer);
  transfer.cases = cases.all.size();
  write_cases(folder, cases);

  const Export job{challenge, tools, languages, settings, folder, version, transfer};
  const OutputRules rules = export_validators(job);
  write_problem(job, cases, rules);
  write_statement(job);
  export_submissions(job, submissions, cases.all, rules);
  if (folder.name().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    transfer.notes.emplace_back(
        "the format wants the folder's name to be only lower-case letters and digits");
  }
  folder.keep();
  return transfer;
}

}  // namespace caddie::exchange::kattis
