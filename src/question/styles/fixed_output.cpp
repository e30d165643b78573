#include <algorithm>

#include "base/regex.hpp"
#include "model/json.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

constexpr std::size_t longest_sentence = 2000;

bool asks_for_block(const TextLine& line) {
  static const PosixRegex asks(
      "\\b(print|output|display|draw|produce|reproduce|generate|return)s?\\b[^.]*\\b(exact(ly)?|this|these|"
      "following|below)\\b[^.]*[.:]?$");
  static const PosixRegex loosely(
      "\\b(example|e\\.g|like|such as|similar|if|when|either|one of|any "
      "of|rules|first|format|starts?|begins?)\\b");
  const std::string words = lowercase(line.text);
  const std::string_view last = std::string_view(words).substr(words.rfind(". ") + 1);
  return !line.is_code() && ((line.label == Label::output && line.beside.empty()) || asks.is_in(last)) &&
         !loosely.is_in(last);
}

/// Whether a sentence says that there is an input, or that the output varies.
bool speaks_of_input(const TextLine& line) {
  static const Regex denial(
      R"((?i)\b(no|not|n't|without|ignore\w*|none)\b[^.]{0,50}\binputs?\b|\binputs?\b[^.]{0,20}\b(none|not|ignored|empty)\b)");
  static const Regex input(
      R"((?i)\b(given|inputs?|arguments?|stdin|parameters?|random\w*|current (time|date)|(takes?|receives?|accepts?|reads?) (an?|one|two|three|in))\b)");
  const std::string text = line.text.substr(0, longest_sentence);
  return (line.label == Label::input || line.is_prose()) && input.find(text) && !denial.find(text);
}

/// Whether the line that ended such a block could be more of it: words below words, or a title above no
/// prose.
bool may_go_on(TextLines block, TextLines rest) {
  static const PosixRegex words("[A-Za-z][a-z]{2}");
  if (rest.empty() || rest[0].heading > 0 || rest[0].label != Label::none || speaks_of_golf(rest[0].text))
    return false;
  const TextLines below = without_blank_ends(rest.subspan(1));
  return words.is_in(block.back().text) ||
         (rest[0].is_title() && (below.empty() || !is_sentence(below[0].text)));
}

/// The string in `print "Hello" and take no input`, if no words after it ask for more.
std::optional<Value> string_asked_for(const TextLine& line) {
  static const Regex start(
      R"((?i)\b(?:print|output)s? (?:exactly )?(?:the (?:exact )?(?:string|text) )?\K["`“].*)");
  static const PosixRegex end(
      "^(\\.|$|,? (and (takes?|nothing|exits?)|to (stdout|standard)|with(out)? (a|an|no|any) (optional "
      "|trailing |input)))");
  const std::string_view rest =
      line.is_code() ? "" : start.find(std::string_view(line.text).substr(0, longest_sentence)).value_or("");
  const std::size_t length = quoted_start(rest).length;
  return end.is_in(lowercase(rest.substr(length))) ? LiteralReader().value(rest.substr(0, length))
                                                   : std::nullopt;
}

}  // namespace

std::vector<Listing> read_fixed_output(TextLines lines) {
  Listing listing{.style = "one fixed output", .is_marked = true};
  const TextLines filled = without_blank_ends(lines);
  for (const TextLine& line : filled) {
    if (line.is_blank()) continue;
    const TextLines below = without_blank_ends({&line + 1, &filled.back() + 1});
    // Under the heading "Input", the next line may deny it.
    if (speaks_of_input(line) && (below.empty() || !denies_input(below[0].text))) return {};
    if (below.empty() || !asks_for_block(line)) continue;
    // In text that was copied from a page, only the next sentence or section shows where a block ends.
    const bool is_plain = !below[0].is_code();
    const auto end = std::ranges::find_if(below, [&](const TextLine& each) {
      return each.block != below[0].block || (is_plain && (each.heading > 0 || each.is_prose() ||
                                                           each.is_title() || each.label != Label::none));
    });
    const TextLines block = without_blank_ends({below.begin(), end});
    if (block.empty() || (is_plain && block[0].text.starts_with("http"))) continue;
    if ((is_plain && may_go_on(block, {end, below.end()})) ||
        std::ranges::any_of(block, is_ellipsis, &TextLine::text))
      listing.notes.refuse(block, "the output may not be shown whole", "put all of it in a block of code");
    listing.cases.push_back({block, {}, text_of(block)});
    if (listing.cases[0].output != listing.cases.back().output)
      listing.notes.refuse(block, "more than one block could be the output", "keep only that one");
  }
  // A sentence alone is the whole task only where the question says that there is no input.
  static const PosixRegex no_input("\\b(no|without( any)?) input|not take any input");
  const auto says_no_input = [](const TextLine& line) { return no_input.is_in(lowercase(line.text)); };
  if (!listing.cases.empty() || std::ranges::none_of(lines, says_no_input)) return {std::move(listing)};
  for (const TextLine& line : lines) {
    if (const auto asked = string_asked_for(line)) listing.cases.push_back({{&line, 1}, {}, to_json(*asked)});
  }
  if (listing.cases.size() > 1) return {};
  return {std::move(listing)};
}

}  // namespace caddie::question
