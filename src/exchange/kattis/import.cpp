#include "exchange/kattis/import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "corpus/challenge_file.hpp"
#include "corpus/corpus.hpp"
#include "exchange/kattis/import_programs.hpp"
#include "exchange/kattis/statement.hpp"
#include "model/printed.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

/// The names in a string, a list or a map of them. Of a person or an event, only the name counts.
void collect_names(const YamlNode* node, std::vector<std::string>& names) {
  if (node == nullptr) return;
  if (const YamlNode* name = node->find("name")) return collect_names(name, names);
  if (node->form == YamlNode::Form::scalar) names.emplace_back(trim(node->scalar));
  for (const YamlNode& item : node->items) collect_names(&item, names);
}

void check_kind(const Package& package, Transfer& transfer) {
  for (const auto* key : {"type", "validation"}) {
    const YamlNode* node = package.problem().find(key);
    std::vector<std::string> names;
    collect_names(node, names);
    const std::string kinds = join(names, " ");
    for (const auto* kind : {"interactive", "multi-pass", "submit-answer"}) {
      if (kinds.find(kind) == std::string::npos) continue;
      node->fail(
          fmt::format("the problem is {}, and an answer here only reads an input and gives an output", kind));
    }
    if (kinds.find("scoring") != std::string::npos) {
      transfer.notes.emplace_back("the problem has scores; here an answer must pass every case");
    }
  }
  if (package.has("include")) transfer.left_out.push_back({"include", "an answer is one file"});
  for (const auto* folder : {"data", "submissions", "input_validators"}) {
    for (const fs::path& name : package.ignored(folder))
      transfer.left_out.push_back({name, "the format does not allow its name, so a judge ignores it"});
  }
}

/// English before other languages, and Markdown before LaTeX.
std::optional<fs::path> find_statement(const Package& package) {
  auto files = package.list("statement");
  std::ranges::copy(package.list("problem_statement"), std::back_inserter(files));
  std::erase_if(files, [](const fs::path& file) {
    return !file.filename().native().starts_with("problem.") ||
           (file.extension() != ".md" && file.extension() != ".tex");
  });
  const auto best = std::ranges::min_element(files, {}, [](const fs::path& file) {
    return std::pair(file.stem() != "problem" && file.stem() != "problem.en", file.extension() != ".md");
  });
  return best == files.end() ? std::nullopt : std::optional(*best);
}

/// `show` adds the other samples itself, each with its .ans.
std::string shown_samples(const Data& data) {
  std::string text = data.shown.empty() ? "" : "\n## Examples\n";
  for (const ShownSample& sample : data.shown) {
    text += '\n' + fenced_block(sample.is_valid ? "input" : "", sample.input) + '\n' +
            fenced_block(sample.is_valid ? "output" : "", sample.output);
  }
  return text;
}

void import_statement(Import& import) {
  const YamlNode& problem = import.package.problem();
  const auto file = find_statement(import.package);
  const bool is_latex = file && file->extension() == ".tex";
  std::string text = file ? import.package.filled_text(*file, is_latex ? latex_brackets : Brackets{}) : "";
  std::vector<std::string> titles;
  const YamlNode* name = problem.find("name");
  collect_names(name != nullptr && name->find("en") != nullptr ? name->find("en") : name, titles);
  titles.insert(titles.end(), {latex_title(text), import.folder.name()});
  std::erase(titles, "");
  import.keys.emplace_back("title", titles.at(0));

  std::vector<std::string> credits;
  for (const auto* key : {"source", "author", "credits", "license"})
    collect_names(problem.find(key), credits);
  std::erase(credits, "unknown");
  if (!credits.empty()) import.keys.emplace_back("source", join(credits, ", "));

  if (!file && import.data.shown.empty()) return;
  if (is_latex) {
    text = statement_from_latex(text);
    import.transfer.notes.emplace_back("the statement was LaTeX, and only its headings are made Markdown");
  }
  for (const auto* command : {"{{nextsample}}", "{{remainingsamples}}"})
    text = replace_all(text, command, "");
  import.folder.write("statement.md",
                      fmt::format("# {}\n\n{}\n{}", titles[0], trim(text), shown_samples(import.data)));
}

void import_limits(Import& import) {
  const Package& package = import.package;
  const YamlNode* limits = package.problem().find("limits");
  const auto limit = [&](std::string_view key) { return limits != nullptr ? limits->find(key) : nullptr; };
  Value::Object members;
  if (const YamlNode* time = limit("time_limit")) {
    members.emplace_back("time", time->value());
  } else if (package.has(".timelimit")) {
    const auto seconds = read_number(trim(package.text(".timelimit")));
    if (!seconds) throw InputError(package.where(".timelimit"), "is not a number of seconds");
    members.emplace_back("time", *seconds);
  } else if (package.has_layout()) {
    import.transfer.notes.push_back(
        fmt::format("the package states no time limit, so it is {} s", ChallengeLimits().time_seconds));
  }
  for (const auto& [key, usual] : {std::pair("memory", default_memory_mib), {"output", default_output_mib}}) {
    const YamlNode* stated = limit(key);
    if (stated != nullptr || package.has_layout())
      members.emplace_back(key, stated != nullptr ? stated->value() : usual);
  }
  if (!members.empty()) import.keys.emplace_back("limits", std::move(members));
}

void check_readable(const Package& package, const fs::path& out) {
  try {
    const Challenge challenge = load_challenge(out);
    for (const TierFile& tier : list_tiers(challenge)) load_tier(tier, challenge);
  } catch (const InputError& error) {
    throw InputError(package.where(""), "it does not make a valid challenge: " + error.message());
  }
}

}  // namespace

Transfer import_package(const fs::path& source, const fs::path& out, const Languages& languages) {
  const Package package(source);
  Transfer transfer{.folder = out};
  check_kind(package, transfer);
  const Data data = read_data(package, transfer);

  NewFolder folder(out);
  Import import{package, data, folder, transfer, {{"format", 1}}};
  import_statement(import);
  import_input_rules(import);
  import_comparison(import);
  import_submissions(import, languages);
  import_limits(import);
  // There, a submission is a program that reads and prints the data as it stands.
  Value::Object freedoms{{"io", "strict"}};
  if (package.has_layout()) freedoms.emplace_back("error-exit", false);
  import.keys.emplace_back("freedoms", std::move(freedoms));
  folder.write("challenge.yaml", to_yaml(import.keys));
  folder.write_tier(examples_tier, data.examples);
  folder.write_tier("secret", data.secret);
  check_readable(package, out);
  transfer.cases = data.examples.size() + data.secret.size();
  folder.keep();
  return transfer;
}

}  // namespace caddie::exchange::kattis
