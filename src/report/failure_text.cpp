#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/names.hpp"
#include "report/columns.hpp"
#include "report/panes.hpp"
#include "report/terminal.hpp"
#include "report/wording.hpp"

namespace caddie {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t indent = 2;
constexpr std::size_t label_width = 8;
constexpr std::size_t max_further_failures = 10;
constexpr std::size_t longest_command = 2000;

std::string indented(const Lines& lines) {
  std::string text;
  for (const auto& line : lines) text += std::string(line.empty() ? 0 : indent, ' ') + line + "\n";
  return text;
}

/// Prose broken at spaces, since the end of a sentence matters as much as its start.
std::string wrap(std::string_view text, std::size_t width) {
  std::string wrapped;
  for (const auto line : split_lines(text)) {
    std::size_t used = 0;
    for (const auto word : split(line, ' ')) {
      const std::size_t needed = display_width(clip(word, width));
      if (word.data() != line.data()) {
        const bool fits = used + 1 + needed <= width;
        wrapped += fits ? ' ' : '\n';
        used = fits ? used + 1 : 0;
      }
      wrapped += word;
      used += needed;
    }
    wrapped += '\n';
  }
  return wrapped;
}

Lines prose(std::string_view text, std::size_t count, std::size_t width) {
  return excerpt(wrap(text, width), count, width, Keep::head);
}

void add_labelled(Lines& lines, std::string label, const Lines& body, const Terminal& terminal) {
  for (const auto& line : body) {
    lines.push_back(terminal.paint(label, Ink::faint) + padding(label, label_width) + line);
    label.clear();
  }
}

std::string further_failure(const Failure& failure, Verdict first) {
  std::string why = failure.note;
  if (why.empty() && failure.verdict == Verdict::wrong_answer) {
    const auto remarks = Picture(failure, Drawing::squares).remarks();
    why = remarks.empty() ? fmt::format("expected {}, got {}", quote(failure.expected), quote(failure.actual))
                          : remarks.front();
  }
  const std::string verdict = failure.verdict == first ? "" : name_of(failure.verdict) + " on ";
  return verdict + failure.case_name + (why.empty() ? "" : ": " + why);
}

}  // namespace

std::string render_failure(const Failure& failure, Drawing drawing, const Terminal& terminal) {
  const std::size_t width = terminal.width - indent;
  const std::size_t body_width = width - label_width;
  const Picture picture(failure, drawing);

  Lines closing;
  for (const auto& remark : picture.remarks()) closing.push_back(clip(remark, width));
  add_labelled(closing, "note", prose(failure.note, terminal.height / 8, body_width), terminal);
  add_labelled(closing, "stderr", excerpt(failure.error_tail, terminal.height / 6, body_width, Keep::tail),
               terminal);
  // A command is no use in part, so it may wrap.
  if (!failure.replay.empty())
    add_labelled(closing, "replay", {clip(failure.replay, longest_command)}, terminal);

  // The title, the answer's own line and convention, the summary and a prompt share the screen.
  const std::size_t taken = closing.size() + 6;
  const std::size_t rows = std::max(terminal.height, taken + 5) - taken;
  const std::string title = clip(name_of(failure.verdict) + " on " + failure.case_name, width);
  return indented({terminal.paint(title, Ink::bold)}) +
         indented(draw_panes(picture, {rows, width}, terminal)) + indented(closing);
}

std::string render_details(const Result& result, Drawing drawing, const Terminal& terminal) {
  const std::size_t width = terminal.width - indent;
  Lines lines;
  for (const auto& line : prose(result.convention, 3, width))
    lines.push_back(terminal.paint(line, Ink::faint));
  add_labelled(lines, "size", prose(join(result.size.notes, "\n"), 5, width - label_width), terminal);
  // A compiler lines its carets up under the code, which wrapping would undo.
  const std::size_t count = result.failures.empty() ? terminal.height / 2 : terminal.height / 8;
  const Lines message = result.verdict == Verdict::compile_error
                            ? excerpt(result.message, count, width, Keep::head)
                            : prose(result.message, count, width);
  lines.insert(lines.end(), message.begin(), message.end());
  if (result.failures.empty()) return indented(lines);

  Terminal rest = terminal;
  rest.height = std::max(terminal.height, lines.size() + 16) - lines.size();
  Lines further;
  const std::size_t listed = std::min(result.failures.size(), 1 + max_further_failures);
  for (std::size_t i = 1; i < listed; ++i) {
    further.push_back(
        clip(further_failure(result.failures[i], result.failures[0].verdict), width - label_width));
  }
  if (listed < result.failures.size()) {
    further.push_back("… and " + counted(result.failures.size() - listed, "more failure"));
  }
  Lines after;
  add_labelled(after, "also", further, terminal);
  return indented(lines) + render_failure(result.failures.front(), drawing, rest) + indented(after);
}

}  // namespace caddie
