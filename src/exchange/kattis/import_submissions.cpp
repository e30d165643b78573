#include <algorithm>

#include "exchange/kattis/import_programs.hpp"
#include "exchange/kattis/script.hpp"
#include "exchange/kattis/submission_rules.hpp"
#include "infer/entries.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

/// A file of include/ that the program names, that is compiled with it, or that is run in its place.
std::optional<fs::path> needed_include(const Package& package, const Program& program,
                                       const Language* language) {
  const fs::path own = fs::path("include") / program.language->code;
  for (const fs::path& file : package.walk(package.has(own) ? own : "include/default")) {
    const std::string stem = file.stem();
    const bool is_source = is_source_in(file, *program.language);
    if (infer::count_mentions(program.source, is_source ? stem : file.filename().native()) > 0) return file;
    const bool is_driver = lowercase(stem) == "main" || stem == "__main__";
    if (is_source && (is_driver || (language != nullptr && !language->compile.empty()))) return file;
  }
  return std::nullopt;
}

/// Throws InputError, with the reason, if it cannot be carried.
Program submission_program(const Package& package, const fs::path& name, const SubmissionRules& rules,
                           const Languages& languages) {
  if (!rules.must_pass && !rules.must_fail) throw InputError("its folder stands for no verdict");
  const PackageLanguage* stated = language_by_code(rules.language);
  if (!rules.language.empty() && stated == nullptr)
    throw InputError("its language, " + rules.language + ", is not one that Caddie imports");
  Program program = package.program(name, stated);
  if (const auto file = needed_include(package, program, languages.find(program.language->id)))
    throw InputError("it needs " + file->native());
  return program;
}

}  // namespace

void import_submissions(Import& import, const Languages& languages) {
  const YamlNode metadata = import.package.yaml("submissions/submissions.yaml");
  Slugs stems;
  std::optional<Value> carried_reference;
  std::vector<Program> references;
  for (const fs::path& group : import.package.list("submissions")) {
    for (const fs::path& name : import.package.list(group)) {
      const SubmissionRules rules = rules_of(name.lexically_relative("submissions"), metadata);
      Program program;
      try {
        program = submission_program(import.package, name, rules, languages);
      } catch (const InputError& error) {
        import.transfer.left_out.push_back({name, error.message()});
        continue;
      }
      const auto settings = script_settings("submission", program.source);
      if (rules.must_pass && settings && name.stem() == "reference" && settings->find("symbols") == nullptr) {
        carried_reference = settings;
        continue;
      }
      const std::string stem = stems.take(name.stem().native(), "submission");
      write_program(import, (rules.must_pass ? "submissions/" : "submissions/wrong/") + stem, program,
                    rules.failure);
      ++import.transfer.submissions;
      const Language* language = languages.find(program.language->id);
      if (rules.must_pass && language != nullptr && language->tool)
        references.insert(rules.is_model ? references.begin() : references.end(), std::move(program));
    }
  }
  if (carried_reference) {
    restore_program(import, "reference", *carried_reference);
  } else if (!references.empty()) {
    import.keys.emplace_back("reference", write_program(import, "reference", references.front()));
  }
}

}  // namespace caddie::exchange::kattis
