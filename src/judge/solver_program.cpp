#include "judge/solver_program.hpp"

#include <fmt/core.h>

namespace caddie::judge {

SolverProgram::SolverProgram(std::string role, OwnProgram own_program, const Challenge& challenge,
                             Sources sources, const Languages& languages, run::Settings settings)
    : role_(std::move(role)),
      own_program_(std::move(own_program)),
      challenge_(challenge),
      sources_(std::move(sources)),
      languages_(languages),
      settings_(std::move(settings)) {}

/// The runners know only the challenge as the program takes it.
void SolverProgram::start() {
  const std::lock_guard lock(mutex_);
  if (patient_) return;
  Sidecar sidecar;
  try {
    sidecar = load_own_program(own_program_, languages_).sidecar;
  } catch (const InputError& error) {
    throw JudgeError(
        fmt::format("the {} {} cannot be read: {}", role_, own_program_.file.native(), error.what()));
  }
  Convention& convention = sidecar.convention;
  if (convention.terms == Terms::endless) {
    throw JudgeError(fmt::format("the {} {} gives terms without end, but must give the nth or the first n",
                                 role_, own_program_.file.native()));
  }
  const View& view = view_.emplace(challenge_, convention, sources_.sequence());
  OwnProgram plain = own_program_;
  if (convention.terms || convention.base) {
    convention.terms = std::nullopt;
    convention.base = std::nullopt;
    plain.sidecar = "format: 1\n" + render_sidecar(sidecar);  // Never empty, which would mean its file.
  }
  const auto examples = [this, &view] {
    std::vector<Case> cases = sources_.examples();
    for (Case& example : cases) {
      if (view.changes_cases()) example = {.name = example.name, .input = view.posed_input(example.input)};
    }
    return cases;
  };
  const auto runner = [&](bool is_hasty) {
    return std::make_unique<OwnProgramRunner>(OwnProgramRunner::Role{.name = role_, .is_hasty = is_hasty},
                                              plain, view.posed(), examples, languages_, settings_);
  };
  hasty_ = runner(true);
  patient_ = runner(false);
}

std::vector<std::string> SolverProgram::posed(std::span<const std::string> inputs) const {
  const View& view = view_.value();
  std::vector<std::string> texts;
  for (const std::string& input : inputs) texts.push_back(view.posed_input(input));
  return texts;
}

std::string SolverProgram::meaning(const std::string& input, const std::string& output) const {
  const View& view = view_.value();
  if (!view.changes_cases()) return output;
  const auto meant = view.meaning({.input = input}, parse_output(output, view.posed().output));
  if (!meant) throw InputError("it has too few terms");
  return render_output(conform(*meant, challenge_.output), challenge_.output);
}

std::vector<std::string> SolverProgram::solve(std::span<const std::string> inputs) {
  start();
  std::vector<std::string> outputs;
  outputs.reserve(inputs.size());
  patient_->run(posed(inputs), [&](const Observation& seen, const Reader& reader) {
    outputs.push_back(meaning(inputs[outputs.size()], reader.canonical_output(seen)));
  });
  return outputs;
}

std::vector<std::optional<std::string>> SolverProgram::solve_where_it_can(
    std::span<const std::string> inputs) {
  start();
  std::vector<std::optional<std::string>> outputs;
  const auto add = [&](const Observation& seen, const Reader& reader) {
    outputs.emplace_back(meaning(inputs[outputs.size()], reader.canonical_output(seen)));
  };
  hasty_->run(posed(inputs), add, [&] { outputs.emplace_back(); });
  outputs.resize(inputs.size());
  return outputs;
}

}  // namespace caddie::judge
