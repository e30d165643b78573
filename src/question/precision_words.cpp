#include "question/precision_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "model/lexer.hpp"
#include "model/printed.hpp"
#include "model/value.hpp"
#include "question/prose.hpp"

namespace caddie::question {
namespace {

/// Without the marks of Markdown and TeX, and with each power of ten and small number as a numeral.
std::string with_plain_numerals(std::string_view prose) {
  constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  constexpr std::array words{"zero", "one",   "two",   "three", "four", "five",
                             "six",  "seven", "eight", "nine",  "ten"};
  std::string text = replace_all(replace_all(replace_all(prose, "10**", "10^"), "\n\n", ". "), "\n", " ");
  for (const std::string_view mark : {"\\$", "$", "`", "*", "{", "}", "</sup>"})
    text = replace_all(text, mark, "");
  for (const auto& [from, to] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"−", "-"},
           {"<sup>", "^"},
           {"⁻", "^-"},
           {"^(-", "^-"},
           {"10^-", "1e-"},
           {" 10-", " 1e-"},
           {"\\times", "×"},
           {"\\cdot", "×"},
           {" ×", "×"},
           {"× ", "×"},
           {"×1e", "e"},
           {"\\%", "%"},
           {" %", "%"},
           {" percent", "%"},
           {"\\pm", "±"},
           {"+/-", "±"},
           {"d.p.", "places"},
           {"s.f.", "sf"},
           {"sig. ", "sig "},
           {"e.g.", "as"},
           {"i.e.", "as"},
           {"the nearest integer", "0 decimal places"},
           {"the nearest tenth", "1 decimal place"},
           {"the nearest hundredth", "2 decimal places"},
           {"the nearest thousandth", "3 decimal places"}})
    text = replace_all(text, from, to);
  for (std::size_t digit = 0; digit < superscripts.size(); ++digit)
    text = replace_all(text, superscripts.at(digit), std::to_string(digit));
  for (std::size_t number = 0; number < words.size(); ++number)
    text = replace_all(text, fmt::format(" {} ", words.at(number)), fmt::format(" {} ", number));
  return text;
}

/// The first match that is not said of the input, as "given a number with 2 decimal places" is.
std::optional<std::string_view> said_of_output(const Regex& regex, std::string_view sentence) {
  static const Regex of_input(
      R"(\b(inputs?|given|takes?|receive)\b(?!.*\b(output|result|answer|print|return|round|truncat|accura|)"
      R"(correct|error|toleran|compute|calculate|find|approximate)))");
  for (std::string_view rest = sentence; const auto found = regex.find(rest);) {
    const auto end = static_cast<std::size_t>(found->data() + found->size() - sentence.data());
    if (!of_input.find(sentence.substr(0, end))) return found;
    rest = sentence.substr(end);
  }
  return std::nullopt;
}

void read_errors(std::string_view sentence, PrecisionWords& words) {
  static const Regex of_error(
      R"(error|accura|precis|toleran|epsilon|±|(output|result|answer|value)s?\b.*\b(within|off by|differ)|)"
      R"((must|should|to) be (with)?in\b|within.*\b(of|from) the (true|correct|exact|actual|expected|real))");
  // In "the sums ±1 ± 2" or "output ±1", the sign alone allows no error.
  static const Regex amount(
      R"((within|error|tolerance|accura|precis|epsilon|±|off by|differ)[^\d]{0,60}?\K(\d*\.?\d+(e-\d+|%)|\d*\.\d+)|)"
      R"((?<![\w.])(\d*\.?\d+(e-\d+|%)|\d*\.\d+)(?= (\w+ ){0,3}(error|accura|precis|toleran))|)"
      R"((within|error|toleran|accura|precis|correct|off by)[^\d]{0,30}± ?\K\d+|)"
      R"(within \K\d+(?= (\w+ )?of the (true|correct|exact|actual|expected|real)))");
  if (!of_error.find(sentence)) return;
  // "An absolute error of 1e-6 or a relative error of 1e-9" is two statements.
  if (const std::size_t middle = sentence.find(" or ");
      middle != std::string_view::npos && amount.find(sentence.substr(0, middle))) {
    read_errors(sentence.substr(0, middle), words);
    if (amount.find(sentence.substr(middle))) return read_errors(sentence.substr(middle + 1), words);
  }
  const auto found = said_of_output(amount, sentence);
  if (!found) return;
  const double error = read_number(replace_all(*found, "%", "e-2")).value_or(Value()).as_double().value_or(0);
  if (error <= 0) return;
  const bool is_relative = found->ends_with('%') || contains(sentence, "relative");
  if (is_relative) words.relative = error;
  if (!is_relative || contains(sentence, "absolute")) words.absolute = error;
}

void read_digits(std::string_view sentence, PrecisionWords& words) {
  static const Regex figures(
      R"((?<![\w.])\d\d?(?=[ -](or more )?(correct )?(significant|sig ?fig|sf\b|(decimal )?digits of (precision|accuracy)))|)"
      R"((accurate|correct|precise) to (at least )?\K\d\d?(?= digits(?! (after|past|behind))))");
  static const Regex places(
      R"((?<![\w.])\d\d?(?=(st|nd|rd|th)?[ -]?(or more )?(correct )?(decimal(?! digits of)|places|dp\b|digits? (after|past|behind))))");
  static const Regex rounds(
      R"(\b(round|truncate)(ed|s|ing)?\b.{0,60}\b(to|at|after)\b.{0,30}(nearest|decimal|place|digit|fig|dp\b|sf\b))");
  static const Regex spells(
      R"(exactly \d+ (decimal|digit|place|sig)|(trailing|padded with|pad with) zero|scientific notation)");
  static const Regex is_optional(
      R"(\b(may|can|could|free|optional\w*|allowed|acceptable|fine|least|or more|accura\w+|precis\w+|not|need|no|)"
      R"(cases?|examples?|shown|here|below|above|brevity|these)\b|n't)");
  static const Regex describes(
      R"((are|is|were|been) (\w+ )?(rounded|truncated|approximate)|\((rounded|approx\w*)\))");
  static const Regex is_order(
      R"(^\W*(then )?(round|truncate)\b|\b(output|return|print|must|should|task|give|write|and)\b|, (round|truncate)\b)");
  const auto count = [&](const Regex& regex) {
    const auto found = said_of_output(regex, sentence);
    return found ? std::optional(static_cast<int>(parse_int64(*found).value())) : std::nullopt;
  };
  const auto keep_least = [](std::optional<int>& kept, std::optional<int> read) {
    if (read) kept = std::min(*read, kept.value_or(*read));
  };
  keep_least(words.figures, count(figures));
  keep_least(words.places, count(places));
  words.are_rounded = words.are_rounded || said_of_output(describes, sentence);
  if (is_optional.find(sentence) || describes.find(sentence)) return;
  words.must_spell = words.must_spell || said_of_output(spells, sentence);
  if (is_order.find(sentence) && rounds.find(sentence)) words.must_round = true;
}

void read_fraction_words(std::string_view sentence, PrecisionWords& words) {
  static const Regex reduces(
      R"(reduc|simplif|simplest|(lowest|smallest) (terms|form)|co-?prime|relatively prime)");
  static const Regex waives(
      R"((not|n't|no) (\w+ )?(need|have to|required|necessar)|need ?(not|n't)|optional|un-?(reduced|simplified)|or not\b)");
  static const Regex floats(
      R"(\b(or|may|can)\b.{0,60}\b(floats?|floating|decimals?)\b|\b(floats?|floating|decimals?)\b.{0,40}\b(or|fine|allowed|accept\w+)\b)");
  static const Regex denies(R"(\b(not?|never|cannot|neither)\b|n't)");
  if (said_of_output(reduces, sentence) && !waives.find(sentence)) words.must_reduce = true;
  if (said_of_output(floats, sentence) && !denies.find(sentence)) words.may_be_float = true;
}

}  // namespace

PrecisionWords read_precision_words(std::string_view prose) {
  PrecisionWords words;
  const std::string text = with_plain_numerals(prose);
  for (const Mention& each : Prose(text).mentions(".")) {
    read_errors(each.sentence, words);
    read_digits(each.sentence, words);
    read_fraction_words(each.sentence, words);
  }
  return words;
}

}  // namespace caddie::question
