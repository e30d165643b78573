#include "cases/guess/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace caddie::cases::guess {
namespace {

/// The rules come first, and what follows this much is test cases.
constexpr std::size_t most_statement_bytes = 20'000;

/// Calls `visit(match, before, after)` on each match.
void each_match(const Regex& regex, std::string_view text,
                const std::function<void(std::string_view, std::string_view, std::string_view)>& visit) {
  for (std::string_view rest = text; const auto match = regex.find(rest);) {
    const auto start = static_cast<std::size_t>(match->data() - text.data());
    rest = text.substr(start + match->size());
    visit(*match, text.substr(0, start), rest);
  }
}

std::string plain_words(std::string_view statement) {
  std::string text = lowercase(statement.substr(0, most_statement_bytes));
  for (const auto& [from, to] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{{"≤", "<="},
                                                                            {"≥", ">="},
                                                                            {"\\leq", "<="},
                                                                            {"\\geq", ">="},
                                                                            {"\\le ", "<="},
                                                                            {"\\ge ", ">="},
                                                                            {"\\lt", "<"},
                                                                            {"\\gt", ">"},
                                                                            {"&lt;", "<"},
                                                                            {"&gt;", ">"},
                                                                            {"–", "-"},
                                                                            {"<sup>", "^"},
                                                                            {"**", ""},
                                                                            {",000", "000"}})
    text = replace_all(text, from, to);
  std::erase_if(text, [](char letter) { return contains("$\\`*_{}", {&letter, 1}); });

  static const Regex word("[a-z]+");
  constexpr std::array numbers{"zero", "one",   "two",   "three", "four", "five",
                               "six",  "seven", "eight", "nine",  "ten"};
  std::string plain;
  std::size_t copied = 0;
  each_match(word, text, [&](std::string_view match, std::string_view before, std::string_view) {
    const auto* number = std::ranges::find(numbers, match);
    if (number == numbers.end()) return;
    plain += fmt::format("{}{}", before.substr(copied), number - numbers.begin());
    copied = before.size() + match.size();
  });
  return plain + text.substr(copied);
}

/// Of "12" or "10^9".
double written_number(std::string_view text) {
  const auto pieces = split(text, '^');
  const auto read = [](std::string_view digits) { return std::strtod(std::string(digits).c_str(), nullptr); };
  return pieces.size() == 1 ? read(text) : std::pow(read(pieces[0]), read(pieces[1]));
}

/// A way to write a limit: what stands before the number, and what after.
struct LimitPhrase {
  Regex before;
  Regex after;
  bool is_floor = false;
  int inward = 0;  ///< 1 if the number itself is excluded.
};

const std::vector<LimitPhrase>& limit_phrases() {
  const auto phrase = [](std::string_view before, std::string_view after, bool is_floor, int inward) {
    return LimitPhrase{Regex(fmt::format("(?:{}) ?$", before)), Regex(fmt::format("^ ?(?:{})", after)),
                       is_floor, inward};
  };
  // The first that fits counts.
  static const std::vector<LimitPhrase> phrases{
      phrase(R"(up to( at least)?|at most|<=|(less|smaller|fewer) than or equal to|maximum( of| is)?)", "",
             false, 0),
      phrase(R"((no|not|never|n't)( be| have| contain)? (exceed|(more|greater|larger|longer|higher) than))",
             "", false, 0),
      phrase(R"(at least|>=|(greater|larger|more) than or equal to|minimum( of| is)?)", "", true, 0),
      phrase(R"((no|not|never|n't)( be| have| contain)? (less|fewer|smaller|shorter) than)", "", true, 0),
      phrase(R"(between -?\d+ and|\d (to|through)|\d ?\.\.\.?|\b\d-|(range|interval) [\[(]-?\d+,)", "", false,
             0),
      phrase(R"(between|from|(range|interval) [\[(]?)", R"(and\b|to\b|,|-|\.\.)", true, 0),
      phrase(R"(\b(of|has|have|be|is))", R"((to |through |-|\.\.+ ?)\d)", true, 0),
      phrase(R"((less|smaller|fewer|shorter) than|below|[a-z] ?<)", "", false, 1),
      phrase(R"((greater|larger|bigger|more|longer|higher) than|above|[a-z] ?>)", "", true, 1),
      phrase("", R"(<= ?[a-z]|or (more|greater|larger|higher|longer))", true, 0),
      phrase("", R"(< ?[a-z])", true, 1),
      phrase("", R"(or (less|fewer|smaller|shorter))", false, 0)};
  return phrases;
}

/// Words that limit an input with no number.
struct ImpliedLimit {
  std::string_view words;
  double limit;
};

constexpr std::array<ImpliedLimit, 8> implied_ceilings{
    {{R"(single[- ]digit|(list|array|sequence|matrix|grid)s? of (decimal |base.10 )?digits)", 9},
     {R"(months?\b)", 12},
     {R"(hours?\b)", 23},
     {R"(dates?\b)", 31},
     {R"(hours?\b(?s:.*)minute)", 59},
     {"percent", 100},
     {R"(rgb|8[- ]bit)", 255},
     {R"(degrees\b)", 360}}};

bool has_words(std::string_view text, std::string_view expression) {
  return !expression.empty() && Regex(fmt::format("(?<![a-z])(?:{})", expression)).is_in(text);
}

}  // namespace

std::optional<double> Limits::floor_under(double least) const {
  std::optional<double> tightest;
  for (const double floor : floors) {
    if (floor <= least) tightest = std::max(floor, tightest.value_or(floor));
  }
  return tightest;
}

std::optional<double> Limits::ceiling_over(double most) const {
  std::optional<double> tightest;
  for (const double ceiling : ceilings) {
    if (ceiling >= most) tightest = std::min(ceiling, tightest.value_or(ceiling));
  }
  return tightest;
}

Wording::Wording(std::string_view statement) : text_(plain_words(statement)) {
  static const Regex sentence(R"((?:[^.\n]++|\.(?! ))++)");
  static const Regex of_output(R"(\b(outputs?|returns?|prints?|results?)\b)");
  each_match(sentence, text_, [&](std::string_view match, std::string_view, std::string_view) {
    const auto output = of_output.find(match);
    of_input_.append(match.substr(0, output ? output->data() - match.data() : match.size())).append(".\n");
    read_limits(match);
  });
  for (const auto& [words, limit] : implied_ceilings) {
    if (says(words)) numbers_.ceilings.push_back(limit);
  }
  if (says(R"(non-? ?negative|natural number|unsigned|(not|never) be negative)"))
    numbers_.floors.push_back(0);
  if (says(R"((?<!non-|negative or |negative and )positive(?!,? (or |and )?(negative|0)))"))
    numbers_.floors.push_back(1);
  if (says(R"(non-? ?empty|(not|never|[a-z]+n't|cannot)( be| get| receive)?( an| the)? empty)"))
    lengths_.floors.push_back(1);
}

void Wording::read_limits(std::string_view sentence) {
  constexpr std::size_t nearby = 40;
  static const Regex promise(
      R"(input|assum|given|guarant|\bwill\b|inclusive|\btak(e|ing)|support|handle|receive|<=|>=|[a-z] ?[<>] ?\d)");
  static const Regex number(R"((?<![\w.])\d+(\^\d+)?(?!\.\d|\w))");
  static const Regex counts(
      R"(^( or \w+|( to |-)\d+)?( [\w-]+)? (char|letter|element|item|entr|value|number|integer|word|row|column|string))");
  static const Regex of_length(R"(length|size|longer|shorter)");
  static const Regex illustration(R"(example|e\.g\b|for instance|because)");
  // A ceiling that is none would cost every larger input, and a floor only the few smallest.
  const bool may_have_ceiling = promise.is_in(sentence) && !illustration.is_in(sentence);
  if (!may_have_ceiling && !contains(sentence, "integer")) return;
  each_match(number, sentence, [&](std::string_view match, std::string_view before, std::string_view after) {
    // "At least one of them" counts inputs.
    if (after.starts_with(" of ")) return;
    before.remove_prefix(before.size() - std::min(before.size(), nearby));
    for (const LimitPhrase& phrase : limit_phrases()) {
      if (!phrase.before.is_in(before) || !phrase.after.is_in(after)) continue;
      const double limit = written_number(match) + (phrase.is_floor ? phrase.inward : -phrase.inward);
      if (!std::isfinite(limit) || (!phrase.is_floor && !may_have_ceiling)) return;
      const auto add_to = [&](Limits& limits) {
        (phrase.is_floor ? limits.floors : limits.ceilings).push_back(limit);
      };
      if (counts.is_in(after) || of_length.is_in(before)) add_to(lengths_);
      // A length or a size may be an input too.
      if (!counts.is_in(after)) add_to(numbers_);
      return;
    }
  });
}

bool Wording::says(std::string_view expression) const {
  return has_words(text_, expression);
}

bool Wording::says_of_input(std::string_view expression) const {
  return has_words(of_input_, expression);
}

}  // namespace caddie::cases::guess
