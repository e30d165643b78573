#include "judge/restrictions.hpp"

#include <fmt/core.h>

#include "convention/freedoms.hpp"
#include "judge/checker_program.hpp"
#include "model/json.hpp"

namespace caddie::judge {
namespace {

std::string place_in(std::string_view text, std::string_view part) {
  const auto before = split(text.substr(0, part.data() - text.data()), '\n');
  return fmt::format("line {}, column {}", before.size(), split_characters(before.back()).size() + 1);
}

/// What is forbidden could otherwise be moved out of the code, into another part that runs.
std::optional<std::string> forbidden_part(const Regex& forbid, const Answer& answer) {
  std::vector<std::pair<std::string, std::string_view>> parts{{"the source", answer.source.code}};
  if (!answer.sidecar.header.empty()) parts.emplace_back("the header", answer.sidecar.header);
  if (!answer.sidecar.footer.empty()) parts.emplace_back("the footer", answer.sidecar.footer);
  const std::vector<CountedPart> counted = counted_parts(answer);
  for (const auto& [name, text] : counted) parts.emplace_back(name, text);
  for (const auto& [name, text] : parts) {
    if (const auto match = forbid.find(text))
      return fmt::format("{} has {} at {}", name, quote(*match), place_in(text, *match));
  }
  return std::nullopt;
}

/// Only these words count, so that a checker that says nothing, or something else, decides no verdict.
std::optional<bool> printed_decision(std::string_view out) {
  const std::string word = lowercase(trim(out));
  if (word == "true" || word == "1") return true;
  return word == "false" || word == "0" ? std::optional(false) : std::nullopt;
}

/// There are no examples to infer a call from, and another guess could hide a crash or ask a helper.
void settle_checker_call(Answer& checker, infer::Prober& prober, const std::string& input) {
  Convention& call = checker.sidecar.convention;
  const auto is_function = [&] {
    if (checker.language->driver.empty()) return false;
    if (printed_decision(prober.run({*parse_json(input).get<std::string>()}).out)) return false;
    const Loaded loaded = prober.load(infer::Patience::full);
    return !loaded.functions.empty() && !loaded.seen.crashed && loaded.seen.out.empty();
  };
  if (!call.form) call.form = is_function() ? Form::function : Form::program;
  const bool is_program = call.form == Form::program;
  if (is_program && !call.via) call.via = Via::standard_input;
  if (!call.arguments) call.arguments = {is_program ? Argument{.newline = false, .json = false} : Argument{}};
  if (!call.result.from) call.result.from = is_program ? Channel::standard_output : Channel::returned;
}

}  // namespace

SourceCheck::SourceCheck(const Challenge& challenge, const Languages& languages,
                         const run::Settings& settings)
    : restrictions_(challenge.restrictions) {
  if (!restrictions_.checker) return;
  // As JSON the source keeps its line ends, which the text of a string would not.
  checker_.emplace(
      OwnProgramRunner::Role{.name = "source checker", .settle_call = settle_checker_call},
      *restrictions_.checker,
      yes_or_no({.folder = challenge.folder, .typed = true, .limits = challenge.limits},
                {{"source", {.kind = Kind::any}}}),
      [] { return std::vector<Case>(); }, languages, settings);
}

std::optional<std::string> SourceCheck::ask_checker(const std::string& code) {
  std::optional<std::string> objection;
  const std::string input = to_json(code) + '\n';
  checker_.value().run({&input, 1}, [&](const Observation& seen, const Reader& reader) {
    const auto allows = reader.reading().from == Channel::standard_output
                            ? printed_decision(seen.out)
                            : reader.canonical_output(seen) == "true";
    if (!allows) throw InputError("it printed " + quote(seen.out) + ", and must print true, false, 1 or 0");
    const auto said = last_line(seen.error_tail);
    if (!*allows)
      objection = "the checker refuses the source" + (said.empty() ? "" : ": " + quote(said, 200));
  });
  return objection;
}

std::optional<std::string> SourceCheck::breach(const Answer& answer) {
  if (const auto& forbid = restrictions_.forbid) {
    if (const auto found = forbidden_part(*forbid, answer))
      return rule::breach(*found, rule::forbid(*forbid));
  }
  if (const auto& require = restrictions_.require; require && !require->find(answer.source.code))
    return rule::breach("nothing in the source matches", rule::require(*require));
  const auto objection = checker_ ? ask_checker(answer.source.code) : std::nullopt;
  return objection ? std::optional(rule::breach(*objection, rule::source_checker)) : std::nullopt;
}

}  // namespace caddie::judge
