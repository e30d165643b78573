#include <algorithm>

#include "base/regex.hpp"
#include "question/arrows.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

bool ends_field(const TextLine& line) {
  return line.heading > 0 || line.names_field() ||
         (line.names_outcome() ? line.text.ends_with(':') : line.is_labelled());
}

/// The lines after a label that are its value.
TextLines lines_of_field(const TextLine& label, TextLines after, bool has_value_beside) {
  if (!has_value_beside) after = without_blank_ends(after);
  const bool is_whole_block = !after.empty() && after[0].is_code() && !label.is_code();
  const auto end = std::ranges::find_if(after, [&](const TextLine& line) {
    if (is_whole_block || line.block != after[0].block) return line.block != after[0].block;
    const std::string& text = line.text;
    const TextLine& above = (&line)[-1];
    const bool is_words = is_sentence(text);
    if (ends_field(line)) return true;
    if (has_value_beside && (text.empty() || (is_words && text.ends_with(':')))) return true;
    if (!has_value_beside && &line == after.data()) return false;
    if (above.is_blank() && (is_words || is_rule(text) || is_comment(text) || text.ends_with(':')))
      return true;
    return resumes_prose({&above, 1}, line);
  });
  return without_blank_ends({after.begin(), end});
}

/// The value of the label that the lines start with, and the lines that it takes.
std::pair<std::string, TextLines> read_field(TextLines lines) {
  const TextLine& label = lines[0];
  std::string_view beside = label.beside;
  TextLines after = lines.subspan(1);
  // Words before a block of code are its caption.
  const auto precedes_code = [](TextLines from) {
    const TextLines next = without_blank_ends(from.subspan(1));
    return !from[0].is_code() && !next.empty() && next[0].is_code();
  };
  if (split_words(beside).size() > 1 && !is_literals(beside) && precedes_code(lines)) beside = {};
  if (const TextLines next = without_blank_ends(after);
      beside.empty() && !next.empty() && next[0].is_prose() && precedes_code(next))
    after = next.subspan(1);
  const TextLines below = lines_of_field(label, after, !beside.empty());
  const bool is_complete = label.label == Label::output && is_literals(without_remark(beside));
  if (below.empty() || (is_complete && !is_literals(below[0].text)))
    return {std::string(beside), lines.first(1)};
  const std::size_t label_indent = below[0].block == label.block ? indent_of(label.text) : 0;
  if (beside.empty()) return {text_of(below, label_indent), lines_from(lines, below)};
  // Art that starts beside its label is aligned with itself.
  const bool is_aligned = common_indent(below) > label.text.find(':');
  const std::size_t margin =
      std::min(label.text.size() - beside.size(), is_aligned ? common_indent(below) : SIZE_MAX);
  return {label.text.substr(margin) + '\n' + text_of(below, is_aligned ? margin : label_indent),
          lines_from(lines, below)};
}

/// `Input: 5, Output: 8` or `for n=5 output=8`.
std::optional<WrittenCase> case_on_one_line(TextLines line) {
  static const PosixRegex lead("^ *([Ii]n(put)? *[:=]|INPUT *[:=]|[Ff]or )");
  const std::string_view rest = lead.after_start(line[0].text);
  if (rest.size() == line[0].text.size()) return std::nullopt;
  const std::string lower = lowercase(rest);
  for (const std::string_view word :
       {"expected output:", "output:", "output=", "output =", "result:", " out:"}) {
    const std::size_t at = lower.find(word);
    if (at == std::string::npos || at + word.size() == rest.size()) continue;
    std::string_view input = trim(rest.substr(0, at));
    if (ends_in_arrow(input)) input = input.substr(0, find_arrows(input).back().start);
    input = input.substr(0, input.find_last_not_of(" \t,;|") + 1);
    return WrittenCase{line, {std::string(input)}, std::string(trim(rest.substr(at + word.size())))};
  }
  return std::nullopt;
}

/// A lone case with as many lines of input as of output may be all the inputs and then all the outputs.
void pair_off_lines(Listing& listing) {
  if (listing.cases.size() != 1 || listing.cases[0].inputs.size() != 1) return;
  const WrittenCase whole = listing.cases[0];
  std::vector<std::string_view> outputs = split_lines(whole.output);
  std::erase(outputs, "");
  std::vector<WrittenCase> cases;
  for (const TextLine& line : whole.lines.subspan(1)) {
    if (line.label == Label::output) break;
    if (!line.is_blank()) cases.push_back({{&line, 1}, {std::string(trim(line.text))}});
  }
  if (cases.size() < 2 || cases.size() != outputs.size() || !whole.lines[0].beside.empty()) return;
  if (!contains(lowercase(whole.lines[0].text), "inputs")) {
    listing.notes.doubt(whole.lines, "this could be one case, or one for each line",
                        "label many `Inputs:` and `Outputs:`, or write one as `input -> output`");
    if (!std::ranges::all_of(cases, [](const WrittenCase& each) { return is_literal(each.inputs[0]); }))
      return;
  }
  for (std::size_t at = 0; at < cases.size(); ++at) cases[at].output = trim(outputs[at]);
  listing.style = "all the inputs and then all the outputs";
  listing.cases = std::move(cases);
  listing.captions = {whole.lines};
}

/// The sections that say what the input and the output are have the same headings as a case.
bool is_description(const WrittenCase& written) {
  const TextLine& first = written.lines[0];
  const auto sentences = std::ranges::count_if(written.lines, &TextLine::is_prose);
  if (first.label == Label::input && !contains(first.text, ":"))
    return denies_input(written.inputs[0]) || (sentences > 0 && !is_literal(written.inputs[0]));
  return sentences > 1 && written.output.ends_with('.') && !is_literal(written.inputs[0]);
}

Listing with_labels(TextLines lines) {
  Listing listing{.style = "Input and Output blocks", .is_marked = true};
  WrittenCase open;                          // The case whose output is still to come.
  TextLines between;                         // The first line of data after its input.
  const TextLine* unclaimed = lines.data();  // The start of the lines just above that belong to no field.
  for (TextLines taken; !lines.empty(); lines = lines.subspan(taken.size())) {
    const TextLine& line = lines[0];
    taken = lines.first(1);
    if (auto written = case_on_one_line(taken)) {
      listing.cases.push_back(std::move(*written));
    } else if (line.names_field()) {
      std::string value;
      std::tie(value, taken) = read_field(lines);
      if (lowercase(line.text).starts_with("possible") && listing.notes.doubts.empty())
        listing.notes.doubt(lines.first(1), "other outputs may be right too", "--set checker=FILE");
      if (open.inputs.empty()) between = {};
      if (open.inputs.empty() && line.label == Label::output && unclaimed < &line)
        open = {{unclaimed, &line}, {text_of({unclaimed, &line}, indent_of(line.text))}};
      open.lines = lines_from(open.inputs.empty() ? taken : open.lines, taken);
      if (line.label == Label::input) open.inputs.push_back(value);
      open.output = value;
      if (line.label == Label::output && !open.inputs.empty() && !is_description(open)) {
        listing.cases.push_back(open);
        if (!between.empty())
          listing.notes.refuse(between, "this could be part of the input above it",
                               "remove it, or label it `Explanation:`");
      }
    } else if (!line.is_blank() && !ends_field(line)) {
      if (between.empty() && line.may_be_case()) between = taken;
      continue;
    }
    if (line.names_cases() || line.label == Label::output) open = {};
    unclaimed = &taken.back() + 1;
  }
  pair_off_lines(listing);
  return listing;
}

/// Whichever of `<` and `>` comes first marks the input.
Listing with_angle_marks(TextLines lines) {
  static const PosixRegex marked("^[ \t]*[<>]( |$)");
  const auto take = [&](char mark) {
    std::vector<std::string> texts;
    for (; !lines.empty() && marked.is_in(lines[0].text) && trim(lines[0].text)[0] == mark;
         lines = lines.subspan(1))
      texts.emplace_back(marked.after_start(lines[0].text));
    return texts;
  };
  Listing listing{.style = "< input and > output", .is_marked = true};
  const auto first =
      std::ranges::find_if(lines, [](const TextLine& line) { return marked.is_in(line.text); });
  const std::string_view marks = first != lines.end() && trim(first->text)[0] == '<' ? "<>" : "><";
  while (!lines.empty()) {
    const TextLine* const start = lines.data();
    const auto input = take(marks[0]);
    if (input.empty()) {
      lines = lines.subspan(1);
    } else if (const auto output = take(marks[1]); !output.empty()) {
      listing.cases.push_back({{start, lines.data()}, {join(input, "\n")}, join(output, "\n")});
    }
  }
  return listing;
}

}  // namespace

std::vector<Listing> read_labelled(TextLines lines) {
  return {with_labels(without_blank_ends(lines)), with_angle_marks(lines)};
}

}  // namespace caddie::question
