#include "report/tryout_report.hpp"

#include "base/text.hpp"
#include "model/names.hpp"
#include "report/columns.hpp"
#include "report/panes.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

/// The prints are what was asked for, so they get far more room than in a failure.
constexpr std::size_t most_tryout_lines = 500;
constexpr std::size_t widest_tryout_line = 2000;
constexpr std::size_t label_column = 10;

std::vector<std::string> text_lines(std::string_view text) {
  return excerpt(with_odd_spaces_shown(text), most_tryout_lines, widest_tryout_line, Keep::head);
}

/// A grid of numbers has its differences from `expected` marked.
std::vector<std::string> value_lines(const std::string& text, const std::string& expected,
                                     Terminal terminal) {
  const Failure both{.expected = small_number_grid(expected) ? expected : text, .actual = text};
  const Pane pane = Picture(both, Drawing::squares).actual({most_tryout_lines, widest_tryout_line});
  if (!pane.numbers || !pane.window_text().empty()) return text_lines(text);
  terminal.width -= label_column;
  return draw_numbers(pane, terminal);
}

std::string labelled(std::string label, std::vector<std::string> lines, std::string_view text,
                     const Terminal& terminal, std::optional<Ink> ink = {}) {
  if (lines.empty()) lines.push_back(terminal.paint(text.empty() ? "(nothing)" : quote(text), Ink::faint));
  std::string shown;
  for (const auto& line : lines) {
    shown += terminal.paint(label, Ink::faint) + padding(label, label_column) +
             (ink ? terminal.paint(line, *ink) : line) + '\n';
    label.clear();
  }
  return shown;
}

std::vector<std::string> notes_of(const Result& on_cases, const Tryout& tryout) {
  std::vector<std::string> notes = tryout.notes;
  if (on_cases.convention.empty()) {
    notes.insert(notes.begin(), on_cases.message);
  } else if (on_cases.fits_no_call()) {
    notes.emplace_back("no way to call it fits the cases, so this call is a guess; a sidecar can state it");
  } else if (on_cases.verdict != Verdict::accepted) {
    notes.push_back("on the challenge's cases it gets " + verdict_text(on_cases));
  }
  if (!on_cases.inferred.empty()) notes.push_back("inferred: " + join(on_cases.inferred, ", "));
  return notes;
}

}  // namespace

std::string render_tryout(const Result& on_cases, const Tryout& tryout, const Terminal& terminal) {
  std::string text;
  const auto add = [&](const std::string& label, std::string_view body, std::optional<Ink> ink = {}) {
    text += labelled(label, text_lines(body), body, terminal, ink);
  };
  const auto add_value = [&](const std::string& label, const std::string& body,
                             const std::string& expected = {}) {
    text += labelled(label, value_lines(body, expected, terminal), body, terminal);
  };
  const std::string expected =
      tryout.expected.size() == 1 && tryout.verdict != Verdict::accepted ? tryout.expected[0] : "";
  if (!on_cases.convention.empty()) add(on_cases.fits_no_call() ? "guess" : "called", on_cases.convention);
  const bool draws_input = small_number_grid(tryout.input).has_value();
  if (draws_input) add_value("input", tryout.input);
  if (!tryout.given.empty() && tryout.given != tryout.input)
    add("given", draws_input ? replace_all(tryout.given, trim(tryout.input), "input") : tryout.given);
  if (!tryout.printed.empty() && !(tryout.gives_by_printing && tryout.gave == tryout.printed))
    add("printed", tryout.printed);
  if (!tryout.error_tail.empty()) add("stderr", tryout.error_tail);
  const bool is_translated = tryout.means && *tryout.means != normalize_output(tryout.gave.value_or(""));
  if (is_translated && tryout.gave) add("gave", *tryout.gave);
  if (is_translated || tryout.gave)
    add_value(is_translated ? "means" : "gave", is_translated ? *tryout.means : *tryout.gave, expected);
  for (const auto& output : tryout.expected)
    add_value(&output == tryout.expected.data() ? "expected" : "or", output);
  if (tryout.verdict) {
    const std::string by = tryout.expected.empty() || tryout.given.empty() ? ""
                           : tryout.expected_from == "reference"           ? ", by the reference"
                                                                           : ", by " + tryout.expected_from;
    const bool is_right = tryout.verdict == Verdict::accepted;
    add("verdict", (is_right ? "right" : name_of(*tryout.verdict)) + by, is_right ? Ink::green : Ink::red);
  }
  for (const auto& note : notes_of(on_cases, tryout)) add("note", note);
  return text;
}

Value::Object tryout_to_json(const Result& on_cases, const Tryout& tryout) {
  const auto or_null = [](const std::optional<std::string>& text) { return text ? Value(*text) : Value(); };
  const auto& expected = tryout.expected;
  const auto notes = notes_of(on_cases, tryout);
  return {{"challenge", on_cases.challenge},
          {"submission", on_cases.submission},
          {"convention", on_cases.convention},
          {"called", on_cases.called},
          {"input", tryout.input},
          {"given", tryout.given},
          {"gave", or_null(tryout.gave)},
          {"means", or_null(tryout.means)},
          {"printed", tryout.printed},
          {"stderr", tryout.error_tail},
          {"expected", expected.empty() ? Value() : Value(expected[0])},
          {"other_expected", Value::List(expected.begin() + (expected.empty() ? 0 : 1), expected.end())},
          {"expected_from", expected.empty() ? Value() : Value(tryout.expected_from)},
          {"verdict", tryout.verdict ? Value(name_of(*tryout.verdict)) : Value()},
          {"notes", Value::List(notes.begin(), notes.end())}};
}

}  // namespace caddie::report
