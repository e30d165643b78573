#include "exchange/exercism.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "corpus/challenge_file.hpp"
#include "corpus/declaration.hpp"
#include "corpus/yaml.hpp"
#include "exchange/exercism_data.hpp"
#include "model/json.hpp"
#include "model/names.hpp"

namespace caddie::exchange {
namespace {

/// Whether a program that reads the canonical text gets these very values.
bool survives_as_text(const Values& values, std::span<const Input> inputs) {
  return parse_inputs(render_inputs(values, inputs), inputs) == values;
}

/// Each list of strings as the lines of one text, unless that would lose something.
std::optional<std::vector<std::string>> as_texts(const Values& lists) {
  std::vector<std::string> texts;
  for (const Value& list : lists) {
    std::vector<std::string> lines;
    for (const Value& line : *list.get<Value::List>()) lines.push_back(*line.get<std::string>());
    texts.push_back(join(lines, "\n"));
    if (texts.back().empty() || texts.back().find('\r') != std::string::npos) return std::nullopt;
  }
  return texts;
}

/// The rules of a grid, if every text is a board of hexagons: no other data has that layout by chance.
std::optional<GridRules> board_rules(const std::vector<std::string>& texts) {
  GridRules rules{.layout = Layout::indented};
  const std::string all = join(texts, "");
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (all.find(symbol) != std::string::npos) rules.symbols += symbol;
  }
  try {
    for (const auto& text : texts) {
      if (render_grid(parse_grid(text, rules), rules.layout) != text + '\n') return std::nullopt;
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  return all.find('\n') != std::string::npos ? std::optional(rules) : std::nullopt;
}

/// A sole list of strings becomes lines, which is how a program wants to read it.
void prefer_lines(Type& type, const Values& lists, Exercise& exercise, Transfer& transfer) {
  if (type.kind != Kind::list || type.item[0].kind != Kind::string || type.item[0].multiline) return;
  const auto texts = as_texts(lists);
  if (!texts) return;
  for (std::size_t i = 0; i < texts->size(); ++i) exercise.cases[i].inputs[0] = (*texts)[i];
  const auto rules = board_rules(*texts);
  type = rules ? Type{.kind = Kind::grid, .grid = *rules} : Type{.kind = Kind::string, .multiline = true};
  transfer.notes.push_back(
      fmt::format("{} is declared as {}: a program reads its lines, and a function may take them as a list",
                  quote(exercise.input_names[0]), rules ? "a grid of the symbols that occur" : "text"));
}

std::vector<Input> infer_inputs(Exercise& exercise, Transfer& transfer) {
  std::vector<Input> inputs;
  for (const auto& name : exercise.input_names) {
    Values column;
    for (const auto& test : exercise.cases) column.push_back(test.inputs[inputs.size()]);
    inputs.push_back({name, common_type(column)});
    if (exercise.input_names.size() == 1) prefer_lines(inputs[0].type, column, exercise, transfer);
  }
  return inputs;
}

/// The values of a decision, one of which is the empty string: a few, each of them met more than once.
std::optional<Values> outcomes_with_none(const Values& expected) {
  constexpr std::size_t most_outcomes = 5;
  Values outcomes;
  for (const Value& value : expected) {
    if (std::ranges::count(outcomes, value) > 0) continue;
    if (outcomes.size() == most_outcomes || std::ranges::count(expected, value) < 2) return std::nullopt;
    outcomes.push_back(value);
  }
  return outcomes.size() > 2 && std::ranges::count(outcomes, Value("")) > 0 ? std::optional(outcomes)
                                                                            : std::nullopt;
}

void declare_output(const Exercise& exercise, Value::Object& keys, Transfer& transfer) {
  Values expected;
  for (const auto& test : exercise.cases) expected.push_back(test.expected);
  Type type = common_type(expected);
  auto outcomes = type.kind == Kind::string ? outcomes_with_none(expected) : std::nullopt;
  type.values = outcomes.value_or(Values{});
  keys.emplace_back("output", declaration(type));
  if (!outcomes) return;
  // Languages say "none" each in their own way.
  std::erase(*outcomes, Value(""));
  keys.emplace_back("compare",
                    Value::Object{{"mode", name_of(Comparison::Mode::distinct)}, {"fixed", *outcomes}});
  transfer.notes.push_back(
      fmt::format("the output is taken to be one of {}, or any one other value, such as null, for \"\"",
                  to_json(*outcomes)));
}

std::vector<Case> make_cases(const Exercise& exercise, const Challenge& challenge, Transfer& transfer) {
  std::vector<Case> cases;
  Slugs names;
  for (const auto& test : exercise.cases) {
    Values values;
    for (const Input& input : challenge.inputs)
      values.push_back(conform(test.inputs[values.size()], input.type));
    if (!survives_as_text(values, challenge.inputs)) {
      transfer.left_out.push_back(
          {test.description, "its input would read back differently from a program's stdin"});
      continue;
    }
    cases.push_back({names.take(test.description, "case"), render_inputs(values, challenge.inputs),
                     render_output(conform(test.expected, challenge.output), challenge.output)});
  }
  return cases;
}

std::string statement(const std::string& title, const std::string& url, const Challenge& challenge) {
  std::string text = fmt::format("# {}\n\nThe task and its cases are Exercism's: <{}>.\n\n", title, url);
  for (const Input& input : challenge.inputs) {
    text += fmt::format("- Input `{}`: {}\n", printable(replace_all(input.name, "`", "")),
                        name_of(input.type.kind));
  }
  return text + fmt::format("- Output: {}\n", name_of(challenge.output.kind));
}

}  // namespace

Transfer import_exercism(const std::filesystem::path& file, const std::filesystem::path& out,
                         const std::optional<std::string>& property) {
  Exercise exercise = read_exercise(file, property);
  NewFolder folder(out);
  Transfer transfer{.folder = out, .left_out = exercise.left_out};
  const std::string name = slug(exercise.name, "exercise");
  const std::string url = "https://github.com/exercism/problem-specifications/tree/main/exercises/" + name;
  Value::Object keys{{"format", 1},
                     {"title", name},
                     {"source", "Exercism, " + url},
                     {"inputs", declarations(infer_inputs(exercise, transfer))}};
  declare_output(exercise, keys, transfer);
  folder.write("challenge.yaml", to_yaml(std::move(keys)));
  const Challenge challenge = load_challenge(out);
  const std::vector<Case> cases = make_cases(exercise, challenge, transfer);
  if (cases.empty())
    throw InputError({file.string()}, "no case can be imported: " + transfer.left_out.back().reason);
  folder.write_tier(examples_tier, cases);
  folder.write("statement.md", statement(name, url, challenge));
  transfer.cases = cases.size();
  const auto is_as_first = [&](const Case& stored) { return stored.output == cases[0].output; };
  if (!challenge.inputs.empty() && std::ranges::all_of(cases, is_as_first))
    transfer.notes.emplace_back(
        "every case expects the same output, so a constant passes until you add others");
  if (challenge.comparison.mode == Comparison::Mode::floats) {
    transfer.notes.emplace_back("if the expected floats are rounded, widen `tolerance` under `compare`");
  }
  transfer.notes.emplace_back(
      "to generate cases, add a `reference` and the inputs' bounds to challenge.yaml");
  folder.keep();
  return transfer;
}

}  // namespace caddie::exchange
