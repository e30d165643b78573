#include "exchange/kattis/import_programs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "answer/sidecar.hpp"
#include "corpus/declaration.hpp"
#include "exchange/kattis/flags.hpp"
#include "exchange/kattis/script.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

void add_validator(Import& import, const std::string& key, const Program& program) {
  import.keys.emplace_back(key, Value::Object{{"file", write_program(import, key, program)},
                                              { "protocol",
                                                "kattis" }});
}

void add_script(Import& import, const std::string& key, const std::string& source) {
  const std::string name = fmt::format("{}.{}", key, script_extension);
  import.folder.write(name, source);
  import.keys.emplace_back(key, name);
}

void restore_key(Import& import, const std::string& key, const Value& settings) {
  if (const Value* value = settings.find(key)) import.keys.emplace_back(key, *value);
}

std::optional<Program> try_program(Import& import, const fs::path& name) {
  try {
    return import.package.program(name);
  } catch (const InputError& error) {
    import.transfer.left_out.push_back({name, error.message()});
    return std::nullopt;
  }
}

std::vector<fs::path> output_validators(const Package& package) {
  if (!package.list("output_validator").empty()) return {"output_validator"};
  // In the legacy format, the programs are used only on request.
  const YamlNode* validation = package.problem().find("validation");
  const bool requested = validation != nullptr && validation->scalar.starts_with("custom");
  const YamlNode* version = package.problem().find("problem_format_version");
  if (!requested && (version == nullptr || version->scalar.starts_with("legacy"))) return {};
  auto programs = package.list("output_validators");
  if (requested && programs.empty())
    validation->fail("validation is custom, but output_validators/ holds no program");
  return programs;
}

void import_default_validator(Import& import) {
  const Data& data = import.data;
  const Flags flags = parse_flags(data.arguments.output, data.arguments.where);
  const auto comparison =
      comparison_for(flags, data.examples) ? comparison_for(flags, data.secret) : std::nullopt;
  if (comparison) {
    import.keys.emplace_back("compare", declaration(*comparison));
    return;
  }
  add_script(import, "checker", render_script("token_checker", checker_settings(flags)));
  import.transfer.notes.emplace_back(
      "no comparison mode matches the validator's flags, so a checker stands in for it");
}

}  // namespace

std::string write_program(const Import& import, const std::string& stem, const Program& program,
                          std::optional<Verdict> expect) {
  std::string name = fmt::format("{}.{}", stem, program.language->extensions.at(0));
  const Sidecar sidecar{.language = program.language->id,
                        .expect = expect,
                        .convention = {.form = Form::program, .via = Via::standard_input}};
  import.folder.write(name, program.source);
  import.folder.write(sidecar_path(name), render_sidecar(sidecar));
  return name;
}

void restore_program(Import& import, const std::string& key, const Value& settings) {
  const Value* program = settings.find("program");
  const Value* source = program != nullptr ? program->find("source") : nullptr;
  if (source == nullptr || source->get<std::string>() == nullptr) return;
  add_script(import, key, *source->get<std::string>());
  Value::Object sidecar = *program->get<Value::Object>();
  std::erase_if(sidecar,
                [](const auto& member) { return member.first != "form" && member.first != "entry"; });
  if (!sidecar.empty())
    import.folder.write(sidecar_path(fmt::format("{}.{}", key, script_extension)), to_yaml(sidecar));
}

void import_input_rules(Import& import) {
  auto names = import.package.list("input_validators");
  std::ranges::copy(import.package.list("input_format_validators"), std::back_inserter(names));
  bool has_validator = false;
  for (const fs::path& name : names) {
    const auto program = try_program(import, name);
    if (!program) continue;
    if (has_validator) {
      import.transfer.left_out.push_back({name, "a challenge has one input validator"});
    } else if (const auto settings = script_settings("input_validator", program->source)) {
      restore_key(import, "inputs", *settings);
      restore_key(import, "output", *settings);
      restore_program(import, "validator", *settings);
      has_validator = settings->find("program") != nullptr;
    } else if (import.data.arguments.any_for_input) {
      import.transfer.left_out.push_back({name, "it needs arguments"});
    } else {
      add_validator(import, "validator", *program);
      has_validator = true;
    }
  }
}

void import_comparison(Import& import) {
  const Package& package = import.package;
  const auto names = output_validators(package);
  if (names.empty()) {
    if (package.has("problem.yaml") || !import.data.arguments.output.empty())
      import_default_validator(import);
    return;
  }
  if (names.size() > 1) throw InputError(package.where(names[1]), "a challenge has one output validator");
  const Program program = package.program(names[0]);
  if (const auto settings = script_settings("output_validator", program.source)) {
    restore_program(import, "checker", *settings);
    restore_key(import, "compare", *settings);
    // The input validator may be another's, or an earlier release's.
    for (const std::string key : {"inputs", "output"}) {
      if (std::ranges::count(import.keys, key, &Value::Object::value_type::first) == 0)
        restore_key(import, key, *settings);
    }
    return;
  }
  add_validator(import, "checker", program);
  if (const auto& words = import.data.arguments.output; !words.empty()) {
    import.keys.back().second.get<Value::Object>()->emplace_back("args",
                                                                 Value::List(words.begin(), words.end()));
  }
}

}  // namespace caddie::exchange::kattis
