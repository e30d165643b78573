#include "question/precision.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "convention/null_answers.hpp"
#include "model/lexer.hpp"
#include "model/printed.hpp"
#include "question/precision_words.hpp"

namespace caddie::question {
namespace {

/// A float of the outputs, as the question writes it.
struct Numeral {
  std::string text;
  double value = 0;
  Digits digits;
  bool is_marked = false;  ///< As rounded: 3.14..., or ~2.7.

  bool has_exponent() const { return contains_any(text, "eE"); }
  bool is_whole_double() const { return digits.figures > most_rounded_digits; }
  bool is_padded() const { return !has_exponent() && digits.places > 1 && text.ends_with('0'); }

  /// Such as 3, 0.2, 0.05, 0.125 and 1e-9, which are far likelier exact than rounded.
  bool looks_exact() const {
    if (is_marked || is_padded()) return false;
    if (digits.figures <= 1) return true;
    const double in_halves = std::ldexp(value, digits.places);
    return !has_exponent() && (digits.places <= 1 || in_halves == std::trunc(in_halves));
  }
  bool looks_rounded() const { return !looks_exact() && !is_whole_double(); }
};

/// Every number in the text, whole or not.
std::vector<Numeral> numerals_in(std::string_view written) {
  const std::string text = replace_all(replace_all(written, "−", "-"), "¯", "-");
  const auto after_digits = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  std::vector<Numeral> numerals;
  for (std::size_t start = 0, end = 0;
       (start = text.find_first_of("0123456789", end)) != std::string::npos;) {
    end = after_digits(start);
    if (text[end] == '.' && after_digits(end + 1) > end + 1) {
      end = after_digits(end + 1);
    } else if (start > 0 && text[start - 1] == '.') {
      --start;
    }
    if (text[end] == 'e' || text[end] == 'E') {
      const std::size_t first = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
      if (after_digits(first) > first) end = after_digits(first);
    }
    if (start > 0 && text[start - 1] == '-') --start;
    const std::string number = text.substr(start, end - start);
    const std::string_view before = trim_end(std::string_view(text).substr(0, start));
    const std::string_view after = std::string_view(text).substr(end);
    if (const auto value = read_number(number).value_or(Value()).as_double()) {
      numerals.push_back({number, *value, digits_of(number),
                          before.ends_with('~') || before.ends_with("≈") || after.starts_with("...") ||
                              after.starts_with("…")});
    }
  }
  return numerals;
}

/// Only those that the cases hold, and so none from a remark or from inside a string.
std::vector<Numeral> output_numerals(std::span<const Case> cases, std::span<const std::string> written) {
  std::set<double> floats;
  for (const Case& each : cases) {
    for (const Numeral& numeral : numerals_in(mask_strings(join(each.right_outputs(), " ")))) {
      if (contains_any(numeral.text, ".eE")) floats.insert(numeral.value);
    }
  }
  std::vector<Numeral> numerals;
  for (const std::string& text : written) {
    for (Numeral& numeral : numerals_in(text)) {
      if (floats.contains(numeral.value)) numerals.push_back(std::move(numeral));
    }
  }
  return numerals;
}

/// What an absolute error that nobody stated is scaled by, so that 0 does not pass for a tiny output.
double scale_of(std::span<const Numeral> numerals) {
  constexpr double tiny = 1e-4;
  double largest = 0;
  for (const Numeral& each : numerals) largest = std::max(largest, std::abs(each.value));
  double smallest = 1;
  for (const Numeral& each : numerals) {
    // Such as the 6.123233995736766e-17 that a cosine gives for 0.
    const double share = std::abs(each.value) / largest;
    const bool is_noise = each.is_whole_double() && share > 1e-18 && share < 1e-14;
    if (each.value != 0 && !is_noise) smallest = std::min(smallest, std::abs(each.value));
  }
  return smallest < tiny ? smallest : 1;
}

/// Rounded down to a power of ten, to be read easily.
double scaled(double error, std::span<const Numeral> numerals) {
  const double scale = scale_of(numerals);
  if (scale == 1) return error;
  const std::string power =
      fmt::format("1e{}", static_cast<int>(std::floor(std::log10(error) + std::log10(scale))));
  return read_number(power).value().as_double().value();
}

Precision exact_precision(std::span<const Numeral> numerals) {
  return {.absolute = scaled(arithmetic_error, numerals), .relative = arithmetic_error};
}

/// The decimal place that the precision's own rounding reaches in this number.
std::optional<int> place_by_rule(const Numeral& numeral, const Precision& precision) {
  if (precision.places) return static_cast<int>(precision.places->max);
  if (!precision.figures || numeral.value == 0) return std::nullopt;
  return numeral.digits.places + *precision.figures - numeral.digits.figures;
}

/// The rounding of the longest outputs, if they show any.
Precision shown_precision(std::span<const Numeral> numerals, const PrecisionWords& words) {
  if (std::ranges::any_of(numerals, &Numeral::is_whole_double) ||
      (std::ranges::none_of(numerals, &Numeral::looks_rounded) && !words.are_rounded) || numerals.empty())
    return {.absolute = scaled(Precision().absolute, numerals)};
  Digits most{INT32_MIN, 0};
  for (const Numeral& each : numerals) {
    if (!each.has_exponent()) most.places = std::max(most.places, each.digits.places);
    if (each.looks_rounded()) most.figures = std::max(most.figures, each.digits.figures);
  }
  int lead_of_figures = 0;
  for (const Numeral& each : numerals) {
    if (each.looks_exact()) continue;
    if (each.digits.figures == most.figures) ++lead_of_figures;
    if (!each.has_exponent() && each.digits.places == most.places) --lead_of_figures;
  }
  Precision precision = exact_precision(numerals);
  if (lead_of_figures > 0) {
    precision.figures = most.figures;
  } else {
    most.places = std::clamp(most.places, 0, most_rounded_digits);
    precision.places = Range{most.places, most.places};
  }
  return precision;
}

std::optional<Precision> stated_precision(const PrecisionWords& words, std::span<const Numeral> numerals) {
  Precision precision = exact_precision(numerals);
  if (words.absolute || words.relative) {
    precision.absolute = words.absolute.value_or(precision.absolute);
    precision.relative = words.relative.value_or(precision.relative);
  } else if (words.figures > 0) {
    precision.figures = std::min(*words.figures, most_rounded_digits);
  } else if (words.places) {
    const int places = std::min(*words.places, most_rounded_digits);
    precision.places = Range{places, places};
  } else {
    return std::nullopt;
  }
  return precision;
}

/// Lists the outputs that are written more roughly than the precision asks, since nothing finer is known of
/// them, and those whose exponent takes them past its places.
Precision with_exceptions(Precision precision, const Precision& shown, std::span<const Numeral> numerals) {
  int most_figures = 0;
  for (const Numeral& each : numerals) {
    if (!each.looks_exact()) most_figures = std::max(most_figures, each.digits.figures);
  }
  for (const Numeral& each : numerals) {
    // A short one beside longer ones has only lost its last zeros.
    const bool is_short = each.digits.figures <= 2 && each.digits.figures < most_figures && !each.is_marked &&
                          !each.is_padded() && !each.has_exponent();
    if (each.looks_exact() && !each.has_exponent()) continue;
    if (is_short || each.is_whole_double()) continue;
    const auto place = place_by_rule(each, precision);
    const double error = std::max(precision.absolute, precision.relative * std::abs(each.value));
    const bool is_rougher = each.looks_rounded() && (place ? each.digits.places < *place
                                                           : std::pow(0.1, each.digits.places) > error / 100);
    const bool is_finer = each.has_exponent() && shown.places && precision.places == shown.places &&
                          each.digits.places > precision.places->max;
    if (is_rougher || is_finer) precision.as_written.emplace(each.value, each.text);
  }
  return precision;
}

bool lets_null_answer_through(const Challenge& challenge, std::span<const Case> cases) {
  // The first output is the constant that is tried, and the longest is the likeliest to round to the others.
  std::vector<Case> longest_first(cases.begin(), cases.end());
  std::ranges::stable_sort(longest_first, std::greater(),
                           [](const Case& each) { return each.output.value_or("").size(); });
  return null_answer_let_through(challenge, longest_first).has_value();
}

/// Whether the outputs are rounded as the words say that an answer must round.
bool is_rounding_task(const PrecisionWords& words, std::span<const Numeral> numerals) {
  return (words.must_round || words.must_spell) && !words.absolute && !words.relative &&
         std::ranges::all_of(numerals, [&](const Numeral& each) {
           const bool is_whole = each.value == std::trunc(each.value);
           return !each.is_marked && !each.is_whole_double() &&
                  (is_whole || ((!words.places || each.digits.places <= *words.places) &&
                                (!words.figures || each.digits.figures <= *words.figures)));
         });
}

/// Whether each output is only its input again: the same number, or the ratio of two.
bool restates_inputs(std::span<const Case> cases) {
  const auto ratio = [](const std::string& text) {
    const std::vector<Numeral> terms = numerals_in(text);
    return terms.size() == 1 ? terms[0].value : terms.size() == 2 ? terms[0].value / terms[1].value : NAN;
  };
  return std::ranges::all_of(cases, [&](const Case& each) {
    const double input = ratio(each.input);
    return std::abs(input - ratio(each.output.value_or(""))) <= arithmetic_error * std::abs(input);
  });
}

bool is_spelling_task(const PrecisionWords& words, std::span<const Case> cases,
                      std::span<const Numeral> numerals) {
  const auto is_unusual = [](const Numeral& each) { return each.is_padded() || each.has_exponent(); };
  return std::ranges::any_of(numerals, is_unusual) &&
         ((words.must_spell && is_rounding_task(words, numerals)) ||
          (std::ranges::all_of(cases, [](const Case& each) { return numerals_in(each.input).size() == 1; }) &&
           restates_inputs(cases)));
}

/// Whole outputs are floats if the question allows an error that they could show.
std::string read_error_of_integers(Challenge& challenge, std::span<const Case> cases,
                                   const PrecisionWords& words) {
  if (!words.relative && words.absolute.value_or(0) < 1) return {};
  Challenge rough = challenge;
  Type* number = &rough.output;
  while (number->kind == Kind::list) number = number->item.data();
  *number = {.kind = Kind::floating};
  rough.comparison = {Comparison::Mode::floats, stated_precision(words, {}).value()};
  if (lets_null_answer_through(rough, cases)) return {};
  challenge = std::move(rough);
  return describe(challenge.comparison.precision);
}

std::string read_fraction_comparison(Challenge& challenge, std::span<const Case> cases,
                                     const PrecisionWords& words) {
  Comparison& comparison = challenge.comparison;
  const auto is_granted = [&](const Comparison& proposed) {
    comparison = proposed;
    if (!lets_null_answer_through(challenge, cases)) return true;
    comparison = {};
    return false;
  };
  if (!restates_inputs(cases)) {
    const Precision precision = stated_precision(words, {}).value_or(Precision());
    if (words.may_be_float &&
        is_granted(
            {.mode = Comparison::Mode::floats, .precision = precision, .any_terms = !words.must_reduce}))
      return "or a float " + describe(precision);
    if (!words.must_reduce && is_granted({.any_terms = true})) return "in any terms";
  }
  return "in the terms shown";
}

}  // namespace

std::string read_precision(Challenge& challenge, std::span<Case> cases, std::string_view prose,
                           std::span<const std::string> written) {
  const Kind kind = innermost(challenge.output).kind;
  if (kind == Kind::fraction) return read_fraction_comparison(challenge, cases, read_precision_words(prose));
  if (kind == Kind::integer) return read_error_of_integers(challenge, cases, read_precision_words(prose));
  if (kind != Kind::floating && kind != Kind::any) return {};
  const std::vector<Numeral> numerals = output_numerals(cases, written);
  if (kind == Kind::any && numerals.empty()) return {};
  const PrecisionWords words = read_precision_words(prose);

  const bool has_choices =
      std::ranges::any_of(cases, [](const Case& each) { return !each.other_outputs.empty(); });
  if (challenge.output.kind == Kind::floating && !has_choices && is_spelling_task(words, cases, numerals)) {
    challenge.output = {.kind = Kind::string};
    for (std::size_t at = 0; at < cases.size(); ++at) cases[at].output = trim(written[at]);
    return "spelled as shown";
  }

  Comparison& comparison = challenge.comparison;
  comparison.mode = Comparison::Mode::floats;
  const Precision shown = shown_precision(numerals, words);
  for (const auto& proposed : {stated_precision(words, numerals), std::optional(shown)}) {
    if (!proposed || is_rounding_task(words, numerals)) continue;
    comparison.precision = with_exceptions(*proposed, shown, numerals);
    if (!lets_null_answer_through(challenge, cases)) return describe(comparison.precision);
  }
  comparison.precision = exact_precision(numerals);
  return describe(comparison.precision);
}

}  // namespace caddie::question
