#include "question/case_block.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/slug.hpp"
#include "base/text.hpp"
#include "convention/compare.hpp"
#include "model/json.hpp"
#include "model/lexer.hpp"
#include "question/question.hpp"

namespace caddie::question {
namespace {

/// One long input would push every arrow out of sight.
constexpr std::size_t widest_aligned = 60;

/// JSON, with an escape for whatever a terminal or a page would not show.
std::string literal_of(const Value& value, const Type& type) {
  if (innermost(type).kind == Kind::fraction) return replace_all(to_json(value), "\"", "");
  std::string text;
  const std::string json = to_json(type.kind == Kind::grid ? Value(render_output(value, type)) : value);
  for (const std::string_view character : split_characters(json)) {
    const char32_t point = code_point(character).value_or(' ');
    const bool is_shown = point > 0xFFFF || (printable(character) == character && point != 0xA0);
    text += is_shown ? std::string(character) : fmt::format("\\u{:04x}", static_cast<unsigned>(point));
  }
  return text;
}

/// The same for a grid as for the string of its rows.
std::string input_literals(const Challenge& challenge, const Case& solved) {
  std::vector<std::string> literals;
  for (const Value& value : parse_inputs(solved.input, challenge.inputs))
    literals.push_back(literal_of(value, challenge.inputs[literals.size()].type));
  return join(literals, ", ");
}

std::string as_rows(const Challenge& challenge, std::span<const Case> cases) {
  std::vector<std::pair<std::string, std::string>> rows;
  std::vector<std::string> names;
  for (const Input& input : challenge.inputs) names.push_back(slug(input.name, "input"));
  if (names.size() > 1) rows.emplace_back(join(names, ", "), output_name);
  for (const Case& solved : cases) {
    std::vector<std::string> outputs = solved.right_outputs();
    for (std::string& output : outputs)
      output = literal_of(parse_output(output, challenge.output), challenge.output);
    rows.emplace_back(input_literals(challenge, solved), join(outputs, " or "));
  }
  std::size_t width = 0;
  for (const auto& [input, output] : rows) {
    if (const std::size_t own = split_characters(input).size(); own <= widest_aligned)
      width = std::max(width, own);
  }
  std::string text;
  for (const auto& [input, output] : rows) text += fmt::format("{:<{}} -> {}\n", input, width, output);
  return text;
}

bool is_tall(std::string_view text) {
  return contains(without_final_newline(text), "\n");
}

std::string as_outcome_lists(const Challenge& challenge, std::span<const Case> cases) {
  const bool are_tall = challenge.inputs.size() == 1 && std::ranges::any_of(cases, is_tall, &Case::input);
  std::map<std::string, std::vector<std::string>> lists;
  for (const Case& solved : cases)
    lists[solved.output.value()].push_back(are_tall ? solved.input
                                                    : input_literals(challenge, solved) + '\n');
  const std::string_view gap = are_tall ? "\n" : "";
  return fmt::format("Truthy:\n{}{}\nFalsy:\n{}{}", gap, join(lists["true"], gap), gap,
                     join(lists["false"], gap));
}

std::string as_blocks(const Challenge& challenge, std::span<const Case> cases) {
  const auto field = [](std::string_view label, const std::string& text) {
    return fmt::format("{}:{}{}\n", label, is_tall(text) ? '\n' : ' ', text);
  };
  std::vector<std::string> blocks;
  for (const Case& solved : cases) {
    blocks.emplace_back();
    const Values values = parse_inputs(solved.input, challenge.inputs);
    for (std::size_t at = 0; at < values.size(); ++at) {
      const std::string label = values.size() == 1 ? "Input" : fmt::format("Input {}", at + 1);
      blocks.back() += field(label, render_output(values[at], challenge.inputs[at].type));
    }
    blocks.back() += field("Output", solved.output.value());
  }
  return join(blocks, "\n");
}

/// Says what the cases alone cannot, in words that the reader of questions knows.
std::string liberty_comment(const Challenge& challenge) {
  using Mode = Comparison::Mode;
  const Mode mode = challenge.comparison.mode;
  if (challenge.is_sequence) return "\n// The standard sequence rules apply.\n";
  if (mode == Mode::any_order) return "\n// The output may be in any order.\n";
  if (mode == Mode::checker) return "\n// Any valid output is right.\n";
  if (mode != Mode::distinct || challenge.output.kind == Kind::boolean || !challenge.comparison.fixed.empty())
    return {};
  return fmt::format("\n// Any {} distinct values may stand for the outputs.\n",
                     challenge.output.values.size());
}

bool reads_back(const std::string& text, const Challenge& challenge, std::span<const Case> cases) {
  std::map<std::string, std::vector<std::string>> wanted;
  for (const Case& solved : cases) wanted.emplace(input_literals(challenge, solved), solved.right_outputs());
  try {
    const Challenge read = read_question(text, "cases").challenge;
    const auto is_same = [&](const std::string& left, const std::string& right) {
      return outputs_match({}, challenge.output, left, right).holds;
    };
    const auto is_wanted = [&](const Case& found) {
      const auto entry = wanted.find(input_literals(read, found));
      return entry != wanted.end() && std::ranges::equal(entry->second, found.right_outputs(), is_same);
    };
    return read.pasted->tier.cases.size() == wanted.size() &&
           std::ranges::all_of(read.pasted->tier.cases, is_wanted);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

CaseBlock write_case_block(const Challenge& challenge, std::span<const Case> cases) {
  const auto has_lines = [&](const Case& solved) {
    return is_tall(solved.output.value()) ||
           input_literals(challenge, solved).find("\\n") != std::string::npos;
  };
  std::vector<std::string> styles;
  if (challenge.output.kind == Kind::boolean) styles.push_back(as_outcome_lists(challenge, cases));
  if (std::ranges::any_of(cases, has_lines)) styles.push_back(as_blocks(challenge, cases));
  std::erase_if(styles, [](const std::string& text) { return printable(text, true) != text; });
  styles.push_back(as_rows(challenge, cases));
  for (std::string& text : styles) {
    text += liberty_comment(challenge);
    if (reads_back(text, challenge, cases)) return {std::move(text), true};
  }
  return {std::move(styles.back()), false};
}

}  // namespace caddie::question
