#include <fmt/core.h>

#include "answer/answer.hpp"
#include "corpus/declaration.hpp"
#include "corpus/yaml.hpp"
#include "exchange/kattis/export_programs.hpp"
#include "exchange/kattis/flags.hpp"
#include "exchange/kattis/format.hpp"
#include "exchange/kattis/script.hpp"
#include "model/names.hpp"

namespace caddie::exchange::kattis {
namespace {

/// Copies a validator that speaks the format's protocol already. False if the format lacks its language.
bool copy_own_program(const Export& job, const OwnProgram& own_program, std::string_view stem) {
  const Answer answer = load_answer(own_program.file, job.languages);
  const PackageLanguage* language = language_by_id(answer.language_id);
  if (language == nullptr) return false;
  job.folder.write(fmt::format("{}.{}", stem, language->extensions.at(0)), answer.program() + '\n');
  if (!language->validates) {
    job.transfer.notes.push_back(fmt::format("a judge need not run {}, which is in {}",
                                             own_program.file.filename().native(), language->code));
  }
  return true;
}

std::optional<Value::Object> carrying_own_program(const Export& job,
                                                  const std::optional<OwnProgram>& own_program) {
  if (!own_program) return declared_settings(job.original);
  const Answer answer = load_answer(own_program->file, job.languages);
  const Convention& call = answer.sidecar.convention;
  if (own_program->kattis || call.arguments || call.result.symbols) return std::nullopt;
  return carrying(job.original, answer);
}

void export_input_validators(const Export& job) {
  const auto& validator = job.original.validator;
  const auto settings = carrying_own_program(job, validator);
  const bool is_copied = validator && validator->kattis && validator->arguments.empty() &&
                         copy_own_program(job, *validator, "input_validators/own");
  if (validator && !settings && !is_copied) {
    job.transfer.left_out.push_back(
        {validator->file, "a package cannot run it, so only the declarations are checked"});
  }
  job.folder.write(fmt::format("input_validators/declarations.{}", script_extension),
                   render_script("input_validator", settings.value_or(declared_settings(job.original))));
}

/// With nothing left to a default.
Value precision_settings(const Precision& precision) {
  Value::Object settings;
  settings.emplace_back("absolute", precision.absolute);
  settings.emplace_back("relative", precision.relative);
  if (const auto& places = precision.places)
    settings.emplace_back("places", Value::List{places->min, places->max});
  if (precision.figures) settings.emplace_back("figures", *precision.figures);
  Value::List own_places;
  for (const auto& [number, text] : precision.as_written)
    own_places.emplace_back(Value::List{number, digits_of(text).places});
  settings.emplace_back("own-places", std::move(own_places));
  return settings;
}

OutputRules export_output_validator(const Export& job) {
  Challenge challenge = job.tools.challenge();
  const std::string stem =
      job.version == Version::legacy ? "output_validators/validator/validator" : "output_validator/validator";
  const auto& checker = challenge.checker;
  if (const auto flags = flags_for(challenge)) return {challenge, false, *flags};
  if (checker && checker->kattis && copy_own_program(job, *checker, stem)) {
    return {challenge, true, checker->arguments};
  }
  auto settings = carrying_own_program(job, checker);
  if (!settings) {
    throw InputError(
        checker.value_or(OwnProgram{}).declared,
        fmt::format(
            "a package cannot run this checker: it must be a plain .{} file, or use `protocol: kattis`",
            script_extension));
  }
  const Comparison& comparison = challenge.comparison;
  settings->emplace_back("compare", declaration(comparison));
  settings->emplace_back("mode", name_of(comparison.mode));
  if (comparison.mode == Comparison::Mode::floats && !holds_integers(challenge.output))
    settings->emplace_back("precision", precision_settings(comparison.precision));
  const std::string name = fmt::format("{}.{}", stem, script_extension);
  job.folder.write(name, render_script("output_validator", *settings));
  challenge.comparison.mode = Comparison::Mode::checker;
  challenge.checker = {.file = job.folder.path() / name, .kattis = true};
  return {std::move(challenge), true};
}

}  // namespace

Value::Object declared_settings(const Challenge& challenge) {
  Value::Object settings{{"output", declaration(challenge.output)}};
  if (challenge.typed) settings.emplace_back("inputs", declarations(challenge.inputs));
  return settings;
}

std::optional<Value::Object> carrying(const Challenge& challenge, const Answer& answer) {
  const Convention& call = answer.sidecar.convention;
  if (language_by_id(answer.language_id) != language_of(script_extension) || call.curried == true ||
      call.via == Via::arguments) {
    return std::nullopt;
  }
  Value::Object settings = declared_settings(challenge);
  Value::Object program{{"source", answer.program() + '\n'}};
  if (call.form) program.emplace_back("form", name_of(*call.form));
  if (call.entry) program.emplace_back("entry", *call.entry);
  settings.emplace_back("program", std::move(program));
  return settings;
}

OutputRules export_validators(const Export& job) {
  export_input_validators(job);
  return export_output_validator(job);
}

}  // namespace caddie::exchange::kattis
