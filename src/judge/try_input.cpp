#include "judge/try_input.hpp"

#include "base/shell.hpp"
#include "convention/arguments.hpp"
#include "convention/renaming.hpp"
#include "judge/grader.hpp"
#include "model/json.hpp"

namespace caddie::judge {
namespace {

std::string as_given(const Challenge& posed, const Dialect& dialect, const Convention& convention,
                     const std::string& input) {
  if (convention.form == Form::program) {
    const ProgramInput given = program_input(posed, dialect, convention, input);
    std::string words;
    for (const auto& word : given.words) words += ' ' + shell_word(word);
    return words.empty() ? given.text : "argv:" + words + '\n' + given.text;
  }
  std::string text = convention.entry.value().empty() ? "f" : *convention.entry;
  for (const auto& call : function_calls(posed, dialect, convention, input)) {
    std::vector<std::string> arguments;
    arguments.reserve(call.size());
    for (const Value& argument : call) arguments.push_back(to_json(argument));
    text += '(' + join(arguments, ", ") + ')';
  }
  return text;
}

}  // namespace

Tryout try_input(run::Workers& workers, const View& view, const Convention& convention,
                 const Checker& checker, const Case& asked) {
  const Dialect& dialect = workers.runnable().language().dialect;
  Tryout tryout{.input = asked.input, .expected = asked.right_outputs()};
  const auto set_aside = [&](const std::string& reason) {
    tryout.verdict = Verdict::unavailable;
    tryout.notes.push_back(reason);
    return tryout;
  };
  const auto solved = asked.output ? view.pose(asked) : std::nullopt;
  const auto posed = solved ? solved : view.pose_unsolved(asked);
  if (!posed)
    return set_aside("an answer that gives a run of terms is asked for at most " +
                     counted(most_terms, "term") + ", from the first");
  const Observation seen = workers.observe_cold(view.posed(), convention, *posed);
  if (!seen.ran) return set_aside(seen.misfits ? seen.note : seen.obstacle);

  tryout.given = as_given(view.posed(), dialect, convention, posed->input);
  tryout.gives_by_printing = convention.result.from == Channel::standard_output;
  tryout.printed = seen.out;
  tryout.error_tail = seen.error_tail;
  Value holder;
  if (const Value* given = read_channel(convention.result, seen, dialect, holder))
    tryout.gave = given->get<std::string>() != nullptr ? *given->get<std::string>() : label_text(*given);

  const bool is_stopped = seen.limit && view.terms() != Terms::endless;
  const bool has_crashed = seen.crashed && convention.result.from != Channel::exit_code;
  Reading learned = convention.result;
  if (solved) {
    Grader grader(workers, view, convention, checker);
    const Assessment assessment = grader.assess(asked, seen);
    if (!assessment.right && !assessment.obstacle.empty()) return set_aside(assessment.obstacle);
    tryout.verdict =
        assessment.right ? Verdict::accepted : grader.failure(0, asked, seen, assessment).verdict;
    learned = grader.convention().result;
    if (!assessment.note.empty() && !is_stopped) tryout.notes.push_back(assessment.note);
  } else if (is_stopped || has_crashed) {
    tryout.verdict = seen.limit.value_or(Verdict::runtime_error);
  }
  if (!is_stopped && !(has_crashed && seen.out.empty()))
    tryout.means = Reader(view, dialect, learned, checker).meaning(asked, seen);
  if ((is_stopped || seen.crashed) && !seen.note.empty()) tryout.notes.push_back(seen.note);
  if (!solved && !seen.obstacle.empty()) tryout.notes.push_back(seen.obstacle);
  return tryout;
}

}  // namespace caddie::judge
