#include "judge/compilation.hpp"

#include "base/regex.hpp"

namespace caddie::judge {

std::optional<std::string> compile_answer(run::Runnable& runnable, Answer& answer, const HarnessTask& task) {
  const Language& language = runnable.language();
  if (language.harness.empty()) return runnable.compile();
  std::optional<Form>& form = answer.sidecar.convention.form;
  const auto compile_as = [&](Form tried) {
    auto complaint = tried == Form::program ? runnable.compile() : runnable.compile_harness(task());
    if (!complaint) form = tried;
    return complaint;
  };
  if (!task || form) return compile_as(task ? *form : Form::program);
  // A source that shows the sign is never a function, or a helper could stand in for a broken program.
  if (!language.program_sign.empty() && PosixRegex(language.program_sign).is_in(answer.program()))
    return compile_as(Form::program);
  auto complaint = compile_as(Form::function);
  // A macro or a flag may hide the sign.
  return complaint && compile_as(Form::program) ? complaint : std::nullopt;
}

}  // namespace caddie::judge
