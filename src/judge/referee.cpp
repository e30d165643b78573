#include "judge/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "corpus/corpus.hpp"
#include "corpus/yaml.hpp"
#include "judge/aide_program.hpp"
#include "judge/compare.hpp"
#include "judge/encode.hpp"
#include "judge/renaming.hpp"
#include "model/json.hpp"
#include "reference/builtins.hpp"

namespace caddie {
namespace {

using Mode = Comparison::Mode;

constexpr std::size_t most_examples = 32;
constexpr int kattis_accepts = 42;
constexpr int kattis_rejects = 43;

/// The challenge that a validator or a checker answers: yes or no, on these inputs.
Challenge yes_or_no(Challenge challenge, std::vector<Input> inputs) {
  challenge.inputs = std::move(inputs);
  challenge.output = {.kind = Kind::boolean};
  challenge.comparison = {.mode = Mode::truthy, .either_order = false};
  return challenge;
}

/// A float's bounds, or a list of values, may be just what a checker is there to relax.
Type unbounded(Type type) {
  type.min = type.max = std::nullopt;
  for (auto& item : type.item) item = unbounded(item);
  return type;
}

}  // namespace

const Builtin& checked_builtin(const Challenge& challenge) {
  const Builtin* builtin = find_builtin(challenge.builtin);
  const auto refuse = [&](const std::string& message) {
    load_yaml(challenge.file()).at("reference").fail(message);
  };
  if (builtin == nullptr) {
    std::vector<std::string> ids;
    for (const auto& known : builtins()) ids.emplace_back(known.id);
    refuse("unknown built-in reference " + quote(challenge.builtin) + suggestion(challenge.builtin, ids));
  }
  // A copy of a built-in challenge may narrow the sizes, and nothing else.
  GridRules rules = challenge.sole_grid() != nullptr ? *challenge.sole_grid() : GridRules();
  const auto widen = [](Range& range, Range limit) {
    if (limit.contains(range.min) && limit.contains(range.max)) range = limit;
  };
  widen(rules.rows, builtin->rules.rows);
  widen(rules.columns, builtin->rules.columns);
  rules.square = builtin->rules.square;
  if (rules != builtin->rules) refuse("the inputs are not the grid that this built-in reference takes");
  return *builtin;
}

struct Referee::State {
  Challenge challenge;
  const Builtin* builtin = nullptr;
  std::vector<Input> checker_inputs;
  std::unique_ptr<AideProgram> reference, oracle, generator, validator, checker;

  std::once_flag stored_once;
  std::vector<Case> stored;
  std::mutex examples_mutex;
  std::optional<std::vector<Case>> examples;

  /// The first cases of the first tier that has any. Their faults are for whoever judges or validates them to
  /// report.
  const std::vector<Case>& stored_examples() {
    std::call_once(stored_once, [&] {
      for (const auto& tier : list_tiers(challenge)) {
        if (stored.size() >= 2 || tier.name == scale_tier) break;
        try {
          for (auto& each : load_tier(tier, challenge, [](const InputError&) {}).cases) {
            if (!each.recipe && stored.size() < most_examples) stored.push_back(std::move(each));
          }
        } catch (const InputError&) {
          continue;
        }
      }
    });
    return stored;
  }

  std::string checker_input(const Case& solved, const Value& actual) const {
    Values values = solved.input.empty() ? Values() : parse_inputs(solved.input, challenge.inputs);
    values.resize(checker_inputs.size() - 2, "");
    values.push_back(parse_output(solved.output.value(), challenge.output));
    values.push_back(actual);
    return render_inputs(values, checker_inputs);
  }

  std::vector<std::string> solve_by(AideProgram* program, std::string (*compiled)(const Grid&),
                                    std::span<const std::string> inputs) const {
    std::vector<std::string> outputs;
    outputs.reserve(inputs.size());
    if (program != nullptr) {
      program->run(inputs, [&](const Observation& seen, const Reader& reader) {
        outputs.push_back(reader.canonical_output(seen));
      });
      return outputs;
    }
    if (compiled == nullptr) throw InputError({challenge.file()}, "the challenge has no reference");
    for (const auto& input : inputs) outputs.push_back(compiled(parse_grid(input, builtin->rules)));
    return outputs;
  }
};

Referee::Referee(Challenge given, const Languages& languages, const Settings& settings)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.challenge = std::move(given);
  const Challenge& challenge = state.challenge;
  if (!challenge.builtin.empty()) state.builtin = &checked_builtin(challenge);
  const auto hire = [&](AideProgram::Role role, const std::optional<Aide>& aide, const Challenge& signature,
                        AideProgram::Examples examples) {
    return aide ? std::make_unique<AideProgram>(std::move(role), *aide, signature, std::move(examples),
                                                languages, settings)
                : nullptr;
  };

  // Where many outputs are right, the stored ones say nothing of how to call a solver.
  const auto for_solver = [&state] {
    std::vector<Case> examples = state.stored_examples();
    for (auto& example : examples) {
      if (state.challenge.checker) example.output.reset();
    }
    return examples;
  };
  state.reference = hire({"reference"}, challenge.reference, challenge, for_solver);
  state.oracle = hire({"oracle"}, challenge.oracle, challenge, for_solver);

  Challenge seeded{.typed = true,
                   .inputs = {{"seed", {.kind = Kind::integer}}},
                   .output = {.kind = Kind::any},
                   .limits = challenge.limits};
  state.generator = hire({"generator"}, challenge.generator, seeded, [] { return std::vector<Case>(); });

  state.validator =
      hire({"validator", true}, challenge.validator, yes_or_no(challenge, challenge.inputs), [&state] {
        std::vector<Case> examples = state.stored_examples();
        for (auto& example : examples) example.output = "true";
        return examples;
      });

  state.checker_inputs = challenge.inputs;
  state.checker_inputs.push_back({"expected", challenge.output});
  state.checker_inputs.push_back({"actual", unbounded(challenge.output)});
  Challenge checking = yes_or_no(challenge, state.checker_inputs);
  checking.typed = true;
  state.checker = hire({"checker"}, challenge.checker, checking, [this, &state] {
    std::vector<Case> examples;
    for (const auto& example : this->examples()) {
      examples.push_back({.input = state.checker_input(
                              example, parse_output(example.output.value(), state.challenge.output)),
                          .output = "true"});
    }
    return examples;
  });
}

Referee::~Referee() = default;

const Challenge& Referee::challenge() const {
  return state_->challenge;
}

const Builtin* Referee::builtin() const {
  return state_->builtin;
}

const std::vector<Case>& Referee::examples() {
  const std::lock_guard lock(state_->examples_mutex);
  if (!state_->examples) {
    std::vector<Case> cases = state_->stored_examples();
    if (can_solve()) fill_outputs(cases);
    std::erase_if(cases, [](const Case& example) { return !example.output; });
    state_->examples = std::move(cases);
  }
  return *state_->examples;
}

bool Referee::can_solve() const {
  return state_->builtin != nullptr || state_->reference;
}

bool Referee::has_oracle() const {
  return state_->builtin != nullptr || state_->oracle;
}

std::vector<std::string> Referee::solve(std::span<const std::string> inputs) {
  return state_->solve_by(state_->reference.get(), builtin() != nullptr ? builtin()->solve : nullptr, inputs);
}

std::vector<std::string> Referee::ask_oracle(std::span<const std::string> inputs) {
  return state_->solve_by(state_->oracle.get(), builtin() != nullptr ? builtin()->oracle : nullptr, inputs);
}

void Referee::fill_outputs(std::span<Case> cases, const std::string& file) {
  std::vector<Case*> unsolved;
  std::vector<std::string> inputs;
  for (auto& each : cases) {
    if (each.output) continue;
    if (!can_solve()) {
      throw InputError(
          {file, each.line},
          fmt::format("the case {} has no output, and the challenge has no reference to give one",
                      quote(each.name)));
    }
    unsolved.push_back(&each);
    inputs.push_back(each.input);
  }
  if (inputs.empty()) return;
  auto outputs = solve(inputs);
  for (std::size_t i = 0; i < unsolved.size(); ++i) unsolved[i]->output = std::move(outputs[i]);
}

std::vector<std::optional<std::string>> Referee::vet(std::span<const std::string> inputs) {
  std::vector<std::optional<std::string>> objections;
  if (!state_->validator) return {inputs.size(), std::nullopt};
  const auto note = [&](bool is_valid, const Observation& seen) {
    const auto said = split_lines(trim_end(seen.error_tail));
    objections.push_back(is_valid ? std::nullopt
                                  : std::optional("the validator refuses it" +
                                                  (said.empty() ? "" : ": " + printable(said.back()))));
  };
  if (const Aide& aide = challenge().validator.value(); aide.kattis) {
    for (const auto& input : inputs) {
      const Observation seen = state_->validator->run({input, aide.arguments});
      note(seen.exit_code == kattis_accepts, seen);
    }
  } else {
    state_->validator->run(inputs, [&](const Observation& seen, const Reader& reader) {
      note(reader.canonical_output(seen) == "true", seen);
    });
  }
  return objections;
}

std::vector<std::string> Referee::generate(std::span<const std::uint64_t> seeds) {
  if (!state_->generator) throw InputError({challenge().file()}, "the challenge has no generator");
  const auto& declared = challenge().inputs;
  std::vector<std::string> requests;
  // Small enough for any language's integers, and for srand.
  for (const auto seed : seeds) requests.push_back(fmt::format("{}\n", seed % INT32_MAX));
  std::vector<std::string> inputs;
  state_->generator->run(requests, [&](const Observation& seen, const Reader& reader) {
    const Value made =
        reader.reading().from == Channel::returned ? seen.returned.value_or(Value()) : Value(seen.out);
    const auto* items = made.get<Value::List>();
    Values values;
    if (made.get<std::string>() != nullptr || !challenge().typed) {
      values = parse_inputs(symbol_text(made), declared);
    } else if (declared.size() == 1) {
      values.push_back(conform(made, declared[0].type));
    } else {
      if (items == nullptr || items->size() != declared.size())
        throw InputError("it is not a list of " + counted(declared.size(), "input"));
      for (const auto& input : declared) values.push_back(conform((*items)[values.size()], input.type));
    }
    inputs.push_back(render_inputs(values, declared));
  });
  return inputs;
}

std::optional<std::string> Referee::dispute(const Case& solved, const std::string& output) {
  const Challenge& rules = challenge();
  if (!rules.checker) {
    const bool renames = !renamable_outputs(rules).empty();
    if (outputs_match(renames ? Comparison() : rules.comparison, rules.output, solved.output.value(), output))
      return std::nullopt;
    return "it is not the expected output";
  }
  if (rules.checker->kattis) {
    sandbox::Task task{output,
                       {"input", "answer", "./"},
                       {{"input", solved.input}, {"answer", solved.output.value() + '\n'}}};
    task.arguments.insert(task.arguments.end(), rules.checker->arguments.begin(),
                          rules.checker->arguments.end());
    const Observation seen = state_->checker->run(task);
    if (seen.exit_code == kattis_accepts) return std::nullopt;
    if (seen.exit_code == kattis_rejects) return "the checker refuses it";
    throw JudgeError(fmt::format("the checker {} exited with status {}, not {} or {}: {}",
                                 rules.checker->file.native(), seen.exit_code, kattis_accepts, kattis_rejects,
                                 quote(seen.error_tail, 200)));
  }
  std::string input;
  try {
    const Type& type = state_->checker_inputs.back().type;
    input = state_->checker_input(solved, conform(coerce(normalize_output(output), type), type));
    if (!is_utf8(input)) return "the output is not UTF-8";
  } catch (const InputError& error) {
    return "the output is not valid: " + error.message();
  }
  bool is_right = false;
  state_->checker->run({&input, 1}, [&](const Observation& seen, const Reader& reader) {
    is_right = reader.canonical_output(seen) == "true";
  });
  return is_right ? std::nullopt : std::optional<std::string>("the checker refuses it");
}

}  // namespace caddie
