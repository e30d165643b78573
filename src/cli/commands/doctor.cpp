#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/parallel.hpp"
#include "cli/checkup.hpp"
#include "cli/workspace.hpp"
#include "report/columns.hpp"
#include "report/terminal.hpp"

namespace caddie::cli::doctor_command {
namespace {

/// Those named, or all. The ones that are only counted come last.
std::vector<const Language*> chosen_languages(Workspace& workspace, const std::vector<std::string>& names) {
  std::vector<const Language*> chosen;
  for (const Language& language : workspace.languages().all()) {
    if (names.empty()) chosen.push_back(&language);
  }
  for (const std::string& name : names) chosen.push_back(&workspace.language(name));
  std::sort(chosen.begin(), chosen.end(), [](const Language* left, const Language* right) {
    return std::pair(left->run.empty(), left->id) < std::pair(right->run.empty(), right->id);
  });
  return chosen;
}

std::vector<Checkup> check_all(const std::vector<const Language*>& chosen, const Languages& languages,
                               run::Settings settings, bool self_test) {
  std::vector<Checkup> checkups(chosen.size());
  report::Progress progress;
  const unsigned threads = std::min<std::size_t>(std::exchange(settings.jobs, 1), chosen.size());
  each_in_parallel(chosen.size(), threads, [&](std::size_t index) {
    progress.show(chosen[index]->id, index, chosen.size());
    checkups[index] = check_language(*chosen[index], languages, settings, self_test);
  });
  return checkups;
}

Value describe(const std::optional<Language::Interpreter>& interpreter) {
  if (!interpreter) return {};
  return Value::Object{{"project", interpreter->project},
                       {"commit", interpreter->commit},
                       {"folder", interpreter->folder.string()}};
}

Value describe(const Checkup& checkup) {
  const Language& language = *checkup.language;
  const auto or_null = [](const std::string& text) { return text.empty() ? Value() : Value(text); };
  return Value::Object{{"id", language.id},
                       {"name", language.name},
                       {"status", name_of(checkup.health)},
                       {"version", or_null(checkup.version)},
                       {"tool", or_null(language.tool.value_or("").string())},
                       {"functions", !language.driver.empty()},
                       {"extensions", Value::List(language.extensions.begin(), language.extensions.end())},
                       {"install", or_null(language.install)},
                       {"interpreter", describe(language.interpreter)},
                       {"definition", language.definition.string()},
                       {"passed", Value::List(checkup.passed.begin(), checkup.passed.end())},
                       {"problem", or_null(checkup.problem)}};
}

std::string indented(const std::string& message) {
  return message.empty() ? "" : "    " + replace_all(printable(trim(message), true), "\n", "\n    ") + "\n";
}

std::string remark(const Checkup& checkup, bool self_test) {
  const Language& language = *checkup.language;
  if (!language.tool) {
    return language.install.empty()
               ? "its tool or a readable path is absent: see " + language.definition.string()
               : "to run it: " + language.install;
  }
  if (!self_test || checkup.health == Health::broken) return checkup.version;
  return checkup.version +
         (checkup.passed.empty() ? "  (no self-test)" : "  (passed: " + join(checkup.passed, ", ") + ")");
}

/// Those that are only counted are many, so they share a line unless they were asked for.
void print_languages(std::vector<Checkup> checkups, bool are_named, bool self_test,
                     const report::Terminal& terminal) {
  std::vector<std::string> counted_ids;
  std::erase_if(checkups, [&](const Checkup& checkup) {
    if (are_named || checkup.health != Health::count_only) return false;
    counted_ids.push_back(printable(checkup.language->id));
    return true;
  });
  std::size_t width = 0;
  for (const Checkup& checkup : checkups) width = std::max(width, checkup.language->id.size());
  for (const Checkup& checkup : checkups) {
    constexpr std::array inks{report::Ink::green, report::Ink::red, report::Ink::yellow, report::Ink::faint};
    const report::Ink ink = inks.at(static_cast<std::size_t>(checkup.health));
    fmt::print("{}  {}  {}\n{}", report::pad(printable(checkup.language->id), width),
               terminal.paint(report::pad(name_of(checkup.health), name_of(Health::count_only).size()), ink),
               printable(remark(checkup, self_test)), indented(checkup.problem));
  }
  if (!counted_ids.empty()) fmt::print("\nOnly counted: {}\n", join(counted_ids, ", "));
}

Status run(const Arguments& arguments) {
  Workspace workspace(arguments);
  const auto chosen = chosen_languages(workspace, arguments.operands);
  run::Settings settings = workspace.settings();
  const std::optional<std::string> fault = settings.sandbox ? sandbox_fault() : std::nullopt;
  const std::string sandbox = fault ? "broken" : settings.sandbox ? "ready" : "off";
  // A toolchain can be trusted to give its version without a jail. No answer is run that way unasked.
  if (fault) settings.sandbox = false;
  const bool self_test = arguments.has("self-test") && !fault;
  const std::vector<Checkup> checkups = check_all(chosen, workspace.languages(), settings, self_test);

  if (arguments.format() == "json") {
    Value::List listed;
    for (const Checkup& checkup : checkups) listed.push_back(describe(checkup));
    print_json({{"sandbox", Value::Object{{"status", sandbox}, {"problem", fault ? Value(*fault) : Value()}}},
                {"languages", listed}});
  } else {
    const report::Terminal terminal = report::Terminal::of(STDOUT_FILENO);
    fmt::print("Sandbox: {}\n{}\n",
               terminal.paint(sandbox, settings.sandbox ? report::Ink::green : report::Ink::red),
               indented(fault.value_or("")));
    print_languages(checkups, !arguments.operands.empty(), self_test, terminal);
  }
  if (fault) return Status::cannot_judge;
  const auto is_broken = [](const Checkup& checkup) { return checkup.health == Health::broken; };
  return std::any_of(checkups.begin(), checkups.end(), is_broken) ? Status::found_fault : Status::ok;
}

const Registration registration({
    .name = "doctor",
    .operands = "[LANGUAGE...]",
    .operand_count = {0, any_number},
    .summary = "Try the sandbox and each language, and say how to mend what does not work",
    .example = "caddie doctor --self-test",
    .options = with_shared({{"self-test", "", "Also judge a small answer in each installed language"}},
                           {Shared::languages, Shared::sandbox}),
    .run = run,
});

}  // namespace
}  // namespace caddie::cli::doctor_command
