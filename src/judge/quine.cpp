#include "judge/quine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "convention/renaming.hpp"
#include "infer/harness_task.hpp"
#include "judge/compilation.hpp"
#include "model/json.hpp"
#include "run/workers.hpp"

namespace caddie::judge {
namespace {

constexpr std::string_view marker = "qzqzq";
constexpr std::string_view blank_line = " \t \t\t ";
/// More than any interpreter opens a source.
constexpr int most_opens = 6;

/// Usage: OPENS FILE ESCAPED COMMAND... The file is a pipe that gives the source to so many readers in turn.
/// Once the last has opened it, and before that one is given a byte, a file of nonsense takes its place.
constexpr std::string_view serving_script = R"(left=$1 file=$2 text=$(cat "$3"); shift 3; mkfifo "$file"
while [ $((left -= 1)) -ge 0 ]; do {
  if [ $left = 0 ]; then echo '<?{[(1 1' >.next; else mkfifo .next; fi
  mv .next "$file"; (printf "$text" >&5)
} 5>"$file"; done <&- >/dev/null 2>&1 3>&- 4>&- &
exec "$@")";

std::string in_octal(std::string_view text) {
  std::string escaped;
  for (const char byte : text) escaped += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  return escaped;
}

bool takes_source(const CommandTemplate& command) {
  return join(command, " ").find("{source}") != std::string::npos;
}

/// The language, with its source in a file that can be opened only so many times.
Language with_limited_opens(Language language, int opens) {
  const std::string file = "./" + language.source_name;
  for (CommandTemplate* command : {&language.run, &language.driver}) {
    if (!takes_source(*command)) continue;
    for (std::string& word : *command) word = replace_all(word, "{source}", file);
    command->insert(command->begin(), {"/bin/sh", "-c", std::string(serving_script), "sh",
                                       std::to_string(opens), file, "{source}"});
  }
  return language;
}

std::string given_by(const Observation& seen) {
  return seen.out.empty() && seen.returned ? symbol_text(*seen.returned) : seen.out;
}

/// Runs other sources, or the same in other surroundings, as the answer was run.
class QuineTests {
 public:
  QuineTests(const infer::Problem& problem, const Convention& convention, const run::Settings& settings)
      : problem_(problem),
        convention_(convention),
        settings_(settings),
        language_(*problem.answer.language),
        source_(problem.answer.source.runnable) {}

  /// In a proper quine, one part encodes another. A literal only stands for itself, and so stays a quine with
  /// a digit added anywhere.
  bool is_literal() const {
    const std::string_view code = trim_end(source_);
    const bool is_word = !code.empty() && std::ranges::all_of(code, [](unsigned char letter) {
      return std::isalpha(letter) != 0;
    });
    if (source_.find_first_not_of("\r\n") == std::string::npos || is_word || code == "()" ||
        try_parse_json(code))
      return true;
    if (code.empty() || !language_.harness.empty()) return false;
    const auto characters = split_characters(code);
    const auto takes_digit = [&](std::size_t place) {
      const std::string changed = std::string(source_).insert(place, "1");
      return gives(run(changed), changed);
    };
    constexpr std::size_t steps = 4;
    for (std::size_t step = 0; step <= steps; ++step) {
      const std::string_view character = characters[(characters.size() - 1) * step / steps];
      const std::size_t place = character.data() - code.data();
      // One side of a bracket or a comma will do.
      if (!takes_digit(place) && !takes_digit(place + character.size())) return false;
    }
    return true;
  }

  /// Whether it fails once its file holds something else, which is as soon as its language has read it.
  bool needs_its_file() const {
    if (gives(run(source_, 1), source_)) return false;
    if (!takes_source(convention_.form == Form::function ? language_.driver : language_.run)) return true;
    // Some languages cannot read a source from a pipe.
    if (!gives(run(source_, most_opens), source_)) return false;
    // Others open any source several times.
    const auto ending = [&](int opens) {
      const Observation seen = run("\n", opens);
      return seen.out + seen.note + seen.error_tail;
    };
    const std::string usual = ending(most_opens);
    int needed = 1;
    while (needed < most_opens && ending(needed) != usual) ++needed;
    return needed == 1 || !gives(run(source_, needed), source_);
  }

  /// Whether it gives back a comment that is added, as it may by way of its compiler or its parser's own
  /// handle.
  bool repeats_added_text() const {
    const std::string& comment = language_.dialect.comment;
    const std::string line = comment.empty() ? std::string(blank_line) : replace_all(comment, "{}", marker);
    // Text after a string that is never closed is printed anyway, but not once and in its place.
    const std::string longer = source_ + '\n' + line;
    if (without_final_newline(given_by(run(longer))) == longer) return true;
    return !comment.empty() && given_by(run(line + '\n' + source_)).find(marker) != std::string::npos;
  }

 private:
  static bool gives(const Observation& seen, const std::string& source) {
    const auto is_source = [&](std::string_view text) { return trim_end(text) == trim_end(source); };
    return is_source(seen.out) || (seen.returned && is_source(symbol_text(*seen.returned)));
  }

  /// Nothing is seen of a source that does not compile.
  Observation run(const std::string& source, std::optional<int> opens = {}) const {
    const Language language = opens ? with_limited_opens(language_, *opens) : language_;
    Answer answer = problem_.answer;
    answer.source.runnable = source;
    answer.language = &language;
    run::Workers workers(problem_.challenge, answer, settings_);
    if (compile_answer(workers.runnable(), answer, [&] { return infer::harness_task(problem_); })) return {};
    if (opens) workers.runnable().replace_source(in_octal(answer.program()));
    return workers.observe_cold(problem_.challenge, convention_, {.output = source});
  }

  const infer::Problem& problem_;
  const Convention& convention_;
  const run::Settings& settings_;
  const Language& language_;
  const std::string& source_;
};

}  // namespace

std::optional<std::string> quine_fault(const infer::Problem& problem, const Convention& convention,
                                       const run::Settings& settings) {
  const QuineTests tests(problem, convention, settings);
  if (tests.is_literal()) return "it is a bare literal, in which no part encodes another";
  if (tests.repeats_added_text() || tests.needs_its_file()) return "it reads its own file";
  return std::nullopt;
}

}  // namespace caddie::judge
