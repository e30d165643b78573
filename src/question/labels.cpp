#include "question/labels.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "model/lexer.hpp"
#include "question/arrows.hpp"

namespace caddie::question {
namespace {

constexpr std::size_t longest_label = 200;

/// In lower case, with no decoration at its ends and no aside in parentheses.
std::string label_words(std::string_view text) {
  constexpr std::string_view decoration = " \t#*_=-/>[]\".";
  if (const std::size_t aside = text.find(" ("); aside != std::string_view::npos && text.ends_with(')'))
    text = text.substr(0, aside);
  text.remove_prefix(std::min(text.find_first_not_of(decoration), text.size()));
  return lowercase(text.substr(0, text.find_last_not_of(decoration) + 1));
}

/// A label that is only these words.
Label named_label(const std::string& words) {
  const auto whole = [](const std::string& expression) {
    return PosixRegex("^(" + expression + ")( ?#?[0-9]+)?$");
  };
  const std::string of_cases = "( ((test|example) ?)?(cases?|inputs?|examples?|values?|tests?|instances))?";
  static const std::array<std::pair<Label, PosixRegex>, 8> patterns{{
      {Label::truthy,
       whole("((test ?cases|examples)[ ,-]+)?((truthy|true)( outputs?| results?)?|valid|yes)" + of_cases)},
      {Label::falsy,
       whole("((test ?cases|examples)[ ,-]+)?((false?y|false)( outputs?| results?)?|invalid|no)" + of_cases)},
      {Label::input, whole("((sample|example|test|given) )?(inputs?|in|stdin|given)( "
                           "(string|list|array|grid|matrix|number))?")},
      {Label::output,
       whole("((sample|example|test|expected|correct|possible|valid) )?(outputs?|out|stdout|results?|"
             "returns|answer|expected|gives|becomes|produces|should (return|output|give))")},
      {Label::test_cases,
       whole("([a-z]+[ /&]+){0,3}test[ -]?cases?([ /&]+[a-z]+){0,2}|tests?|testing|"
             "test (data|battery|suite|vectors|examples|i/?o|inputs? ?(and|&|/) ?outputs?)")},
      {Label::examples,
       whole("((some|more|worked|other|further|a few) )?(examples?|samples?)"
             "( (i/?o|runs?|cases?|tests?|usage|data|inputs? ?(and|&|/) ?outputs?))?|i/?o examples?")},
      {Label::remark, whole("explanations?|because|reason")},
      {Label::other_section,
       whole(
           "((general|challenge|additional|other) )?(rules|notes)( (and|&) [a-z]+)?|"
           "scoring( (and|&) [a-z ]+)?|winning( criteri(a|on))?|leaderboards?|(the |your )?(challenge|task)|"
           "specs?|specifications?|constraints|restrictions|clarifications|hints?|bonus(es)?|(references?|"
           "walk-?through)( "
           "[a-z]+){0,5}|"
           "(example|sample) (implementation|solution|code|program)")},
  }};
  for (const auto& [label, pattern] : patterns) {
    if (pattern.is_in(words)) return label;
  }
  return Label::none;
}

/// A sentence that introduces what follows.
Label introducing_label(const std::string& words) {
  static const PosixRegex truthy("\\b(truthy|true)\\b");
  static const PosixRegex falsy("\\b(false?y|false)\\b");
  static const PosixRegex test_cases("\\btest[ -]?cases\\b");
  static const PosixRegex examples("^(here|below|these|the following|some) .*\\bexamples\\b");
  if (truthy.is_in(words) != falsy.is_in(words)) return truthy.is_in(words) ? Label::truthy : Label::falsy;
  if (test_cases.is_in(words)) return Label::test_cases;
  return examples.is_in(words) ? Label::examples : Label::none;
}

}  // namespace

std::pair<Label, std::string_view> label_of(std::string_view text, bool is_heading) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  if (text.empty() || colon > longest_label) return {};
  if (text.starts_with("I:") || text.starts_with("O:"))
    return {text[0] == 'I' ? Label::input : Label::output, trim(text.substr(2))};
  // The heading may give the format, as in "Test cases (in -> out)".
  const bool has_arrow = !find_arrows(text.substr(0, colon)).empty();
  const bool is_row = has_arrow && std::isalpha(static_cast<unsigned char>(text[0])) == 0;
  const Label named = is_row ? Label::none : named_label(label_words(text.substr(0, colon)));
  if (named != Label::none) return {named, trim(text.substr(std::min(colon + 1, text.size())))};
  if (text.size() > longest_label || !(text.ends_with(':') || is_heading || is_comment(text))) return {};
  const Label label = introducing_label(lowercase(text));
  return {has_arrow && (label == Label::truthy || label == Label::falsy) ? Label::none : label, ""};
}

bool is_sentence(std::string_view text) {
  static const PosixRegex plain_word("^[A-Za-z'(]([A-Za-z'(]+[.,:;!?)]*|[.,:;!?)]+)$");
  const auto words = split_words(text);
  const auto plain =
      std::ranges::count_if(words, [](std::string_view word) { return plain_word.is_in(word); });
  const bool is_ended = plain > 0 && contains_any(".:?", words.back().substr(words.back().size() - 1));
  return plain >= (is_ended ? 2 : 4) && 2 * plain >= std::ssize(words);
}

bool speaks_of_golf(std::string_view text) {
  static const PosixRegex words(
      "golf|shortest|\\b(bytes|wins|loopholes|your (program|code|function|answer))\\b");
  return words.is_in(lowercase(text));
}

bool is_comment(std::string_view text) {
  static const PosixRegex comment("^ *(#+ +|// *|-- +|/\\* *|; +|% +)[^ >]* *[A-Za-z][a-z]{2}");
  return comment.is_in(text.substr(0, longest_label));
}

bool is_rule(std::string_view text) {
  static const PosixRegex dashes("--|==|:-|- *\\| *-");
  return text.find_first_not_of(" \t-=_|+:") == std::string_view::npos && dashes.is_in(text);
}

bool is_ellipsis(std::string_view text) {
  static const PosixRegex dots(
      "^[[(|]? *((\\.\\.\\.|\\. \\. \\.|…|⋮|etc\\.?)( *(->|=>|→|\\|) *| +|[])]?$))+$");
  return dots.is_in(trim(text).substr(0, longest_label));
}

bool denies_input(std::string_view text) {
  static const PosixRegex none("^\\W*(none|no input|nothing|there is no)");
  return none.is_in(lowercase(text.substr(0, longest_label)));
}

bool is_waiver(std::string_view text) {
  static const PosixRegex waiver(
      "(need ?(not|n.{1,3}t)|(not|n.{1,3}t|no) (need|have|required|expected) to) (be "
      ")?(handle|support|work|deal|worry|consider|pass)|"
      "(will not|won.{1,3}t|never) (be given|occur|appear|receive|get)|undefined "
      "behaviou?r|\\(optional\\)|^\\W*(optional|bonus)\\b");
  return waiver.is_in(lowercase(text.substr(0, longest_label)));
}

Label column_label(std::string_view header) {
  static const PosixRegex output(
      "^[<[(]?([a-z]+ )?(outputs?|out|results?|expected|answer|returns?)\\b|^[a-z]\\([a-z, ]+\\)$");
  static const PosixRegex input("^[<[(]?([a-z]+ )?(inputs?|arguments?)\\b|^in$");
  static const PosixRegex remark(
      "^[#(/ "
      "]*(explanations?|notes?|comments?|remarks?|reason|why|description|because|steps?|working|calculation|"
      "derivation)\\b");
  const std::string words = lowercase(trim(header).substr(0, longest_label));
  if (remark.is_in(words)) return Label::remark;
  if (output.is_in(words)) return Label::output;
  return input.is_in(words) ? Label::input : Label::none;
}

}  // namespace caddie::question
