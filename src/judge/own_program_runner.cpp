#include "judge/own_program_runner.hpp"

#include <fmt/core.h>

#include "convention/rules.hpp"
#include "infer/harness_task.hpp"
#include "infer/inference.hpp"
#include "judge/jail_prober.hpp"
#include "run/sweep.hpp"

namespace caddie::judge {

OwnProgramRunner::OwnProgramRunner(Role role, const OwnProgram& own_program, Challenge signature,
                                   Examples examples, const Languages& languages, run::Settings settings)
    : role_(std::move(role)),
      own_program_(own_program),
      signature_(std::move(signature)),
      examples_(std::move(examples)),
      languages_(languages),
      settings_(std::move(settings)),
      accepts_anything_([](const Case&, const std::string&) { return std::nullopt; }) {
  // The limits that a host sets for answers are not the challenge's own, and a plain reference may be slow.
  settings_.time_limit = role_.is_hasty ? 1 : std::max(10.0, 2 * signature_.limits.time_seconds);
  settings_.memory_limit = std::max(1024, signature_.limits.memory_mib);
  signature_.limits.output_mib = 64;
  signature_.is_sequence = false;
}

void OwnProgramRunner::fail(const std::string& what) const {
  throw JudgeError(fmt::format("the {} {} {}", role_.name, own_program_.file.native(), what));
}

void OwnProgramRunner::fail_on(const std::string& input, const std::string& what,
                               const Observation& seen) const {
  const auto said = last_line(seen.error_tail);
  fail(fmt::format("failed on the input {}: {}{}", quote(without_final_newline(input), 100), what,
                   said.empty() ? "" : "; its last words were " + quote(said, 200)));
}

run::Workers& OwnProgramRunner::workers(const HarnessTask& task) {
  if (workers_) return *workers_;
  try {
    answer_ = load_own_program(own_program_, languages_);
  } catch (const InputError& error) {
    fail(std::string("cannot be read: ") + error.what());
  }
  if (const auto reason = run::unavailability(answer_, settings_)) fail("cannot run: " + *reason);
  // It is the challenge's own, so it may take what an answer may not; but the arguments must exist.
  const Convention& declared = answer_.sidecar.convention;
  signature_.freedoms = {.shapes = {Shape::text, Shape::lines, Shape::matrix, Shape::flat, Shape::dict},
                         .input_symbols = true,
                         .output_symbols = true,
                         .positions = signature_.freedoms.positions};
  if (const auto fault = convention_violation(signature_, answer_.language->dialect, declared))
    fail("has a wrong sidecar: " + *fault);
  signature_.freedoms.input_symbols = declared.arguments.has_value();
  auto workers = std::make_unique<run::Workers>(signature_, answer_, settings_);
  if (const auto complaint = compile_answer(workers->runnable(), answer_, task))
    fail("does not compile:\n" + *complaint);
  return *(workers_ = std::move(workers));
}

void OwnProgramRunner::settle(std::span<const Case> cases) {
  constexpr std::size_t enough_examples = 12;
  std::vector<Case> examples = examples_();
  if (examples.empty())
    examples.assign(cases.begin(), cases.begin() + std::min(cases.size(), enough_examples));
  examples.resize(std::min(examples.size(), enough_examples));
  const infer::Problem problem{
      .challenge = signature_,
      .answer = answer_,
      .checker = accepts_anything_,
      .examples = examples,
      .own_program_channel = role_.answers_by_exit_code ? Channel::exit_code : Channel::standard_output};
  GuessingTime time;
  JailProber prober(workers([&] { return infer::harness_task(problem); }), signature_, answer_, settings_,
                    time);
  if (role_.settle_call != nullptr) role_.settle_call(answer_, prober, examples.at(0).input);
  const auto take = [&](const infer::Candidate& candidate) {
    if (candidate.follows_other_guesses) workers_->at(0).driver.unload();
    convention_ = candidate.convention;
    return std::optional<infer::Objection>();
  };
  const auto nearest = infer::infer(problem, prober, take);
  if (nearest && nearest->syntax_error) fail("does not parse:\n" + *nearest->syntax_error);
  if (nearest) take(nearest->candidate);
  if (own_program_.is_partial && convention_.value().result.from == Channel::standard_output)
    ends_in_error_ = workers_->observe_cold(signature_, *convention_, examples[0]).crashed;
}

void OwnProgramRunner::run(std::span<const std::string> inputs, const Sink& sink,
                           const std::function<void()>& on_failure) {
  if (inputs.empty()) return;
  const std::lock_guard lock(mutex_);
  std::vector<Case> cases;
  cases.reserve(inputs.size());
  for (const auto& input : inputs) cases.push_back({.input = input});
  if (!convention_) settle(cases);
  const Convention& convention = convention_.value();
  const View view(signature_, convention);
  const Reader reader(view, answer_.language->dialect, convention.result, accepts_anything_);
  const bool exit_is_output = convention.result.from == Channel::exit_code;
  const auto fault_of = [&](const Observation& seen) -> std::optional<std::string> {
    if (!seen.ran) return seen.misfits ? seen.note : seen.obstacle;
    if (seen.limit || (seen.crashed && !ends_in_error_ && (!exit_is_output || seen.exit_code > 128)))
      return seen.note;
    try {
      sink(seen, reader);
    } catch (const InputError& error) {
      return "its output is not valid: " + error.message();
    }
    return std::nullopt;
  };
  constexpr std::size_t most_limits_passed = 2;
  std::size_t limits_passed = 0;
  const auto take = [&](std::size_t index, const Observation& first) {
    std::optional<Observation> again;
    if (first.limit && first.shared_process && !on_failure)
      again = workers_->observe_cold(signature_, convention, cases[index]);
    const Observation& seen = again ? *again : first;
    if (const auto fault = fault_of(seen)) {
      if (!on_failure) fail_on(inputs[index], *fault, seen);
      on_failure();
    }
    return !seen.limit || ++limits_passed < most_limits_passed;
  };
  run::sweep(workers(),
             {signature_, convention, settings_.cold ? run::Isolation::cold : run::Isolation::shared}, cases,
             {}, take);
}

Observation OwnProgramRunner::run(const sandbox::Task& task) {
  const std::lock_guard lock(mutex_);
  Observation seen = workers().at(0).program.run(task);
  if (seen.limit) fail_on(task.input, seen.note, seen);
  return seen;
}

}  // namespace caddie::judge
