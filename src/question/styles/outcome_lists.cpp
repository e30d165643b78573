#include <algorithm>
#include <map>

#include "base/regex.hpp"
#include "question/arrows.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

struct OutcomeList {
  std::string outcome;
  TextLines label;
  std::vector<TextLines> paragraphs;
};

/// The outcome of each line that starts a list.
std::map<std::size_t, std::string> list_starts(TextLines lines) {
  static const PosixRegex negation("^(not |non-? ?|un|in|im)");
  std::map<std::size_t, std::string> starts;
  std::map<std::string, std::size_t> captions;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const TextLine& line = lines[at];
    const std::string words = lowercase(trim(line.text));
    if (line.label == Label::none && (words.ends_with(':') || line.heading > 0 || line.is_title()))
      captions.emplace(words, at);
    // `true` alone below an input is its output.
    const bool is_value = (words == "true" || words == "false" || words == "yes" || words == "no") &&
                          at > 0 && !lines[at - 1].is_blank();
    if (line.names_outcome() && !is_value) starts.emplace(at, line.label == Label::truthy ? "true" : "false");
  }
  // "Primes:" and "Not primes:".
  for (const auto& [words, at] : captions) {
    const auto opposite = captions.find(std::string(negation.after_start(words)));
    if (starts.empty() && opposite != captions.end() && opposite->second != at)
      starts = {{opposite->second, "true"}, {at, "false"}};
  }
  if (!starts.empty()) return starts;
  // "Odd:" and "Even:".
  static const PosixRegex name("^[a-z]+( [a-z]+)?:?$");
  for (const auto& [words, at] : captions) {
    if (name.is_in(words)) starts.emplace(at, trim(split(lines[at].text, ':')[0]));
  }
  return starts;
}

/// A list ends with its section, with the code that it is in, or else at a sentence on its own.
std::vector<TextLines> paragraphs_of_list(TextLines lines) {
  lines = {lines.begin(), std::ranges::find_if(lines, [](const TextLine& line) {
             return line.heading > 0 || (!line.is_code() && line.label == Label::other_section);
           })};
  std::vector<TextLines> kept;
  const bool is_in_code = std::ranges::any_of(lines, &TextLine::is_code);
  for (const TextLines paragraph : paragraphs_of(lines)) {
    const TextLine& first = paragraph[0];
    const bool is_prose =
        is_in_code ? !first.is_code()
                   : first.is_prose() && !is_literal(first.text) && (!kept.empty() || paragraph.size() == 1);
    if (is_prose && !kept.empty()) break;
    if (!is_prose) kept.push_back(paragraph);
  }
  return kept;
}

std::vector<OutcomeList> find_outcome_lists(TextLines lines) {
  std::vector<OutcomeList> lists;
  const auto starts = list_starts(lines);
  for (const auto& [at, outcome] : starts) {
    const auto next = starts.upper_bound(at);
    auto paragraphs =
        paragraphs_of_list(lines.first(next == starts.end() ? lines.size() : next->first).subspan(at + 1));
    if (!paragraphs.empty() || !lines[at].beside.empty())
      lists.push_back({outcome, lines.subspan(at, 1), std::move(paragraphs)});
  }
  return lists;
}

bool looks_like_grid(TextLines paragraph) {
  const auto is_like_first = [&](const TextLine& line) {
    const std::size_t words = split_words(line.text).size();
    return line.text.size() == paragraph[0].text.size() ||
           (words > 1 && words == split_words(paragraph[0].text).size());
  };
  const auto is_one_value = [](const TextLine& line) {
    return is_bracketed(trim(line.text)) || quoted_start(trim(line.text)).length > 0;
  };
  const auto is_drawn = [](const TextLine& line) {
    return line.text.starts_with(' ') || contains_any(line.text, "#|_\\");
  };
  return !std::ranges::all_of(paragraph, is_one_value) &&
         (std::ranges::all_of(paragraph, is_like_first) || std::ranges::any_of(paragraph, is_drawn));
}

/// Whether an input is a paragraph, and not a line.
bool has_tall_inputs(std::span<const OutcomeList> lists) {
  std::vector<TextLines> all;
  for (const OutcomeList& list : lists) std::ranges::copy(list.paragraphs, std::back_inserter(all));
  const bool are_alike = std::ranges::adjacent_find(all, std::not_equal_to(), &TextLines::size) == all.end();
  if (all.size() <= lists.size()) return false;
  std::erase_if(all, [](TextLines paragraph) { return paragraph.size() == 1; });
  return !all.empty() &&
         (are_alike || 3 * std::ranges::count_if(all, looks_like_grid) >= 2 * std::ssize(all));
}

/// The input on a line, without any arrow to its outcome. In `6 (1+2+3)` the rest is a remark, but in `6 [1,
/// 2]` another input.
std::string item_on(std::string_view text) {
  if (const auto arrows = find_arrows(text); !arrows.empty() && arrows[0].start > 0)
    text = trim(text.substr(0, arrows[0].start));
  const std::string_view values = without_remark(text);
  return std::string(is_strict_literals(text.substr(values.size())) ? text : values);
}

std::vector<WrittenCase> items_of(std::span<const OutcomeList> lists, bool are_tall, std::size_t margin) {
  std::vector<WrittenCase> cases;
  for (const auto& [outcome, label, paragraphs] : lists) {
    if (!label[0].beside.empty()) cases.push_back({label, {label[0].beside}, outcome});
    for (const TextLines paragraph : paragraphs) {
      if (are_tall)
        cases.push_back({paragraph, {text_of(paragraph, paragraph[0].is_code() ? 0 : margin)}, outcome});
      for (const TextLine& line : are_tall ? TextLines() : paragraph) {
        const bool is_omission =
            is_ellipsis(line.text) && (&line == &paragraph.back() || is_literals(paragraph[0].text));
        if (!is_omission && !(is_rule(line.text) && &line == label.data() + 1))
          cases.push_back({{&line, 1}, {item_on(trim(line.text))}, outcome});
      }
    }
  }
  return cases;
}

/// The inputs, if each list is a run of values between commas that is only broken to fit the page.
std::vector<WrittenCase> values_in_runs(std::span<const WrittenCase> lines) {
  constexpr std::size_t least_in_full_line = 8;
  std::vector<WrittenCase> cases;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto goes_on = [&](std::size_t other) {
      return other < lines.size() && lines[other].output == lines[at].output;
    };
    const std::string& text = lines[at].inputs[0];
    auto items = split_outside_values(text, ",");
    if (items.size() == 1 && is_literals(text)) items = split_outside_values(text, " ");
    if (goes_on(at + 1) ? !text.ends_with(',') || items.size() <= least_in_full_line
                        : !goes_on(at - 1) && items.size() < 2)
      return {};
    for (const std::string_view item : items) {
      if (!item.empty() && !is_ellipsis(item))
        cases.push_back({lines[at].lines, {std::string(item)}, lines[at].output});
    }
  }
  return cases;
}

}  // namespace

std::vector<Listing> read_outcome_lists(TextLines lines) {
  const std::vector<OutcomeList> lists = find_outcome_lists(lines);
  if (std::ranges::adjacent_find(lists, std::not_equal_to(), &OutcomeList::outcome) == lists.end()) return {};
  const bool are_truths = lists[0].outcome == "true" || lists[0].outcome == "false";
  const bool are_tall = has_tall_inputs(lists);
  Listing listing{.style = are_truths ? "Truthy and Falsy lists" : "lists of outcomes",
                  .is_marked = are_truths,
                  .cases = items_of(lists, are_tall, common_indent(lines)),
                  .needs_outcomes = true};
  if (auto values = values_in_runs(listing.cases); !values.empty()) listing.cases = std::move(values);
  for (const auto& [outcome, label, paragraphs] : lists) {
    listing.captions.push_back(label);
    if (!are_tall && paragraphs.size() > 2 && paragraphs[0].size() > 1)
      listing.notes.refuse(paragraphs[0], "each line could be an input, or each paragraph",
                           "state the inputs with --set if it is each line, or else write the cases as "
                           "`Input:` and `Output:`");
  }
  // A sign in the items of only one outcome may start their working.
  std::map<std::string, TextLines> equations;
  for (const WrittenCase& written : listing.cases) {
    if (contains(mask_values(written.inputs[0]), " = ")) equations.emplace(written.output, written.lines);
  }
  if (equations.size() == 1)
    listing.notes.refuse(equations.begin()->second, "what follows = could be a remark",
                         "put # before it, or keep it with --set 'inputs=[string]'");
  return {std::move(listing)};
}

}  // namespace caddie::question
