#include "writeup/full_statement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cases/tiers.hpp"
#include "corpus/corpus.hpp"
#include "judge/rules.hpp"
#include "post/markdown.hpp"

namespace caddie::writeup {
namespace {

std::vector<std::string> describe_signature(const Challenge& challenge) {
  std::vector<std::string> lines;
  if (challenge.inputs.empty()) lines.emplace_back("There is no input.");
  for (const auto& input : challenge.inputs) {
    if (challenge.typed) lines.push_back(fmt::format("Input {}: {}.", input.name, describe(input.type)));
  }
  lines.push_back(fmt::format("Output: {}.",
                              is_quine(challenge) ? "the answer's own source" : describe(challenge.output)));
  lines.push_back(fmt::format("Limits for a case: {} s of CPU time and {} MiB. Answers are scored in {}.",
                              challenge.limits.time_seconds, challenge.limits.memory_mib,
                              name_of(challenge.scoring)));
  return lines;
}

}  // namespace

std::vector<Case> read_examples(judge::ChallengeTools& tools) {
  std::vector<Case> examples;
  for (const auto& file : list_tiers(tools.challenge())) {
    if (file.name != examples_tier) continue;
    Tier tier = load_tier(file, tools.challenge());
    std::erase_if(tier.cases, [](const Case& example) { return example.recipe.has_value(); });
    std::ranges::move(cases::completed(tools, std::move(tier)).cases, std::back_inserter(examples));
  }
  return examples;
}

std::string statement_or_title(const Challenge& challenge) {
  std::string statement = read_statement(challenge);
  return statement.empty() ? "# " + challenge.title + '\n' : statement;
}

std::string full_statement(const Challenge& challenge, const std::string& statement,
                           const std::vector<Case>& examples) {
  std::string text = std::string(trim_end(statement)) + '\n';
  const auto blocks = post::code_blocks(statement);
  std::string more;
  for (const auto& example : examples) {
    const auto shows_it = [&](const post::CodeBlock& shown) {
      return normalize_output(shown.text) == normalize_output(example.input);
    };
    if (!challenge.pasted && std::any_of(blocks.begin(), blocks.end(), shows_it)) continue;
    more += '\n' + (example.input.empty() ? "" : fenced_block("input", example.input)) +
            fenced_block("output", example.output.value());
    for (const auto& other : example.other_outputs) more += "or\n" + fenced_block("output", other);
  }
  if (!more.empty())
    text += (challenge.pasted ? "\n## The cases as they were read\n"
             : challenge.task ? "\n## Examples\n"
                              : "\n## More examples\n") +
            more;
  text += "\n## How answers are judged\n\n";
  for (const auto& line : describe_signature(challenge)) text += "- " + line + '\n';
  for (const auto& line : freedom_sentences(challenge)) text += "- " + line + '\n';
  for (const auto& line : restriction_sentences(challenge.restrictions)) text += "- " + line + '\n';
  return challenge.source.empty() ? text : text + "\nSource: " + challenge.source + '\n';
}

}  // namespace caddie::writeup
