#include <unordered_map>

#include "base/text.hpp"
#include "cases/tiers.hpp"
#include "corpus/yaml.hpp"
#include "lab/validate/context.hpp"
#include "post/markdown.hpp"

namespace caddie::lab {
namespace {

bool is_tagged(const post::CodeBlock& block, std::string_view tag) {
  const std::vector<std::string_view> words = split_words(block.info);
  return !words.empty() && lowercase(words[0]) == tag;
}

class ExampleChecker {
 public:
  ExampleChecker(ValidationContext& context, const Challenge& challenge, judge::ChallengeTools* tools)
      : context_(context), challenge_(challenge), tools_(tools) {
    for (const Tier& tier : context.tiers) {
      for (const Case& stored : tier.cases) stored_.emplace(stored.input, &stored);
    }
  }

  Location where(const post::CodeBlock& block) const { return {challenge_.statement_file(), block.line}; }

  void check(const post::CodeBlock& input_block, const post::CodeBlock& output_block) {
    const Values values = parse_inputs(input_block.text, challenge_.inputs, where(input_block));
    Case expected{{}, render_inputs(values, challenge_.inputs)};
    if (const auto found = stored_.find(expected.input); found != stored_.end()) {
      expected = *found->second;
    } else {
      context_.error(where(input_block), "the example's input is not among the stored cases");
      if (tools_ != nullptr && tools_->can_solve()) tools_->fill_outputs({&expected, 1});
    }
    const std::string shown = render_output(
        parse_output(without_final_newline(output_block.text), challenge_.output, where(output_block)),
        challenge_.output);
    if (!expected.output || shown == *expected.output) return;
    if (tools_ != nullptr && !tools_->dispute(expected, shown)) return;
    context_.error(where(output_block),
                   disagreement("the example's output", shown,
                                expected.name.empty() ? "the reference's" : "that of " + expected.name,
                                *expected.output));
  }

 private:
  ValidationContext& context_;
  const Challenge& challenge_;
  judge::ChallengeTools* tools_;
  std::unordered_map<std::string_view, const Case*> stored_;
};

}  // namespace

void check_statement(ValidationContext& context, const Challenge& challenge, judge::ChallengeTools* tools) {
  // A quine has no one output to hold an example against.
  if (is_quine(challenge) || !challenge.has_folder() || !std::filesystem::exists(challenge.statement_file()))
    return;
  const std::string text = read_file(challenge.statement_file(), max_settings_bytes);
  const std::vector<post::CodeBlock> blocks = post::code_blocks(without_bom(text));
  const bool takes_input = !challenge.inputs.empty();
  ExampleChecker checker(context, challenge, tools);
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const post::CodeBlock& block = blocks[index];
    const Location where = checker.where(block);
    if (is_tagged(block, "input") && index + 1 < blocks.size() && is_tagged(blocks[index + 1], "output")) {
      context.attempt(where, [&] { checker.check(block, blocks[index + 1]); });
      ++index;
    } else if (is_tagged(block, "output") && !takes_input) {
      context.attempt(where, [&] { checker.check({}, block); });
    } else if (is_tagged(block, "input") || is_tagged(block, "output")) {
      context.warning(where, "not checked: an example is an `input` block and then an `output` block");
    }
  }
}

}  // namespace caddie::lab
