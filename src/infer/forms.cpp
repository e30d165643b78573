#include "infer/forms.hpp"

#include <algorithm>
#include <utility>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "infer/entries.hpp"

namespace caddie::infer {

bool may_be_function(const Challenge& challenge, const Answer& answer) {
  const Language& language = *answer.language;
  const std::string program = answer.program();
  const auto appears = [&](const std::string& hint) { return program.find(hint) != std::string::npos; };
  static const PosixRegex builtin_name("^[a-z][a-z0-9_.]{2,}$");
  return answer.sidecar.convention.form != Form::program && allows_function(challenge.freedoms) &&
         !language.driver.empty() &&
         (language.function_hints.empty() || std::ranges::any_of(language.function_hints, appears) ||
          builtin_name.is_in(trim(program)));
}

std::vector<Guess> Forms::first() {
  if (problem_.declared().form == Form::function) {
    loaded_ = prober_.load(Patience::full);
    return as_function();
  }
  if (!may_be_function(problem_.challenge, problem_.answer)) return program_guesses(problem_);

  // A program that is loaded as a function mostly fails, hangs or prints, since its stdin is empty.
  loaded_ = prober_.load(Patience::much);
  const bool is_slow = loaded_.seen.limit == Verdict::time_limit && loaded_.seen.out.empty();
  if (is_slow && !acts_as_program()) loaded_ = prober_.load(Patience::full);
  const auto entries = find_entry_functions(problem_, loaded_.functions).functions;
  if (entries.empty()) return program_guesses(problem_);
  if (loaded_.only_defines) return as_function();

  // A function that a program calls is a part of it, and may be right where the program is wrong.
  if (count_mentions(problem_.answer.program(), entries[0].name) > 1)
    return acts_as_program() ? program_guesses(problem_) : as_function();
  const bool prints = !loaded_.seen.out.empty() && acts_as_program();
  second_ = prints ? Form::function : Form::program;
  return prints ? program_guesses(problem_) : as_function();
}

std::vector<Guess> Forms::second() {
  const auto form = std::exchange(second_, std::nullopt);
  if (form == Form::function) return as_function();
  return form == Form::program && acts_as_program() ? program_guesses(problem_) : std::vector<Guess>();
}

std::vector<Guess> Forms::as_function() {
  EntryFunctions entries = find_entry_functions(problem_, loaded_.functions);
  rivals_ = std::move(entries.rivals);
  auto guesses = function_guesses(problem_, entries.functions);
  if (!guesses.empty()) return guesses;
  arity_misfits_ = !entries.functions.empty();
  const Function unknown{arity_misfits_ ? entries.functions[0].name : problem_.declared().entry.value_or("")};
  return {function_guesses(problem_, {&unknown, 1}).at(0)};
}

/// With no input to give, a program is a source that prints. Otherwise it is one that does something else
/// when it is given an input: a function with a line that prints a trial call does the same each time.
bool Forms::acts_as_program() {
  const Convention usual = program_guesses(problem_).at(0).convention;
  const Observation idle = prober_.run({});
  const bool needs_no_input = usual.arguments.value().empty();
  const bool may_be_endless = idle.limit || (idle.crashed && !idle.out.empty());
  if (needs_no_input || (problem_.challenge.is_sequence && may_be_endless))
    return !idle.out.empty() || idle.limit;

  std::vector<const Case*> some{problem_.examples.data()};
  const auto other =
      std::ranges::find_if(problem_.examples, [&](const Case& one) { return one.output != some[0]->output; });
  if (other != problem_.examples.end()) some.push_back(&*other);
  // Never both at once: some languages read the files that argv names in place of stdin.
  for (const Via via : {Via::standard_input, Via::arguments}) {
    Convention convention = usual;
    convention.via = via;
    for (const Case* example : some) {
      try {
        const Observation seen =
            prober_.run(program_input(problem_.challenge, problem_.dialect(), convention, example->input));
        if (seen.limit || seen.out != idle.out || seen.exit_code != idle.exit_code) return true;
      } catch (const Inexpressible&) {
        continue;
      }
    }
  }
  return false;
}

std::optional<std::string> Forms::syntax_error() {
  if (!loaded_.functions.empty()) return std::nullopt;
  const bool must_be_function = problem_.declared().form == Form::function;
  if (must_be_function) return loaded_.is_malformed ? std::optional(loaded_.seen.note) : std::nullopt;
  auto complaint = prober_.syntax_error();
  // Some languages cannot parse a bare function as a program, so the driver knows better what is wrong.
  return complaint && loaded_.seen.raised ? loaded_.seen.note : complaint;
}

}  // namespace caddie::infer
