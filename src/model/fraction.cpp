#include "model/fraction.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "base/text.hpp"
#include "model/json.hpp"

namespace caddie::inline model {
namespace {

using Term =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

Term term_of(const Value& integer) {
  return Term(to_json(integer));
}

/// Each `take` function moves the text past what it reads, and only if it reads it.
bool take(std::string_view& text, std::string_view word) {
  const std::string_view rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (!rest.starts_with(word)) return false;
  text = rest.substr(word.size());
  return true;
}

std::optional<Value> take_term(std::string_view& text) {
  std::string_view rest = text;
  const bool is_bracketed = take(rest, "(");
  take(rest, "");
  const std::size_t size = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
  auto term = Value::parse_integer(rest.substr(0, size));
  rest.remove_prefix(size);
  if (!term || (is_bracketed && !take(rest, ")"))) return std::nullopt;
  text = rest;
  return term;
}

std::optional<Fraction> take_terms(std::string_view& text, std::initializer_list<std::string_view> bars,
                                   std::string_view open = {}, std::string_view close = {}) {
  std::string_view rest = text;
  const auto numerator = take(rest, open) ? take_term(rest) : std::nullopt;
  if (!numerator || std::ranges::none_of(bars, [&](std::string_view bar) { return take(rest, bar); }))
    return std::nullopt;
  auto fraction = fraction_of(*numerator, take_term(rest).value_or(Value()));
  if (!fraction || (!close.empty() && !take(rest, close))) return std::nullopt;
  text = rest;
  return fraction;
}

std::optional<Fraction> take_fraction(std::string_view& text) {
  if (auto bare = take_terms(text, {"//", "/", "%", "r", "⁄"})) return bare;
  if (auto bracketed = take_terms(text, {"/"}, "(", ")")) return bracketed;
  if (auto named = take_terms(text, {","}, "Fraction(", ")")) return named;
  return take_terms(text, {","}, "Rational(", ")");
}

}  // namespace

std::optional<Fraction> read_fraction(std::string_view text) {
  text = trim(text);
  if (auto whole = Value::parse_integer(text)) return Fraction{std::move(*whole)};
  const auto fraction = take_fraction(text);
  return text.empty() ? fraction : std::nullopt;
}

std::string with_plain_fractions(std::string_view text, std::string_view quote) {
  std::string plain;
  while (!text.empty()) {
    const bool may_start =
        text[0] != ' ' && (plain.empty() || std::string_view("[({, \t\n").find(plain.back()) != plain.npos);
    if (const auto fraction = may_start ? take_fraction(text) : std::nullopt) {
      plain.append(quote).append(fraction_text(*fraction)).append(quote);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

std::optional<Fraction> fraction_of(const Value& numerator, const Value& denominator) {
  if (!numerator.is_integer() || !denominator.is_integer() || denominator == Value(0)) return std::nullopt;
  return Fraction{numerator, denominator};
}

std::optional<Fraction> fraction_of(const Value& value) {
  if (const auto* text = value.get<std::string>()) return read_fraction(*text);
  const Value* native = value.find("$fraction");
  const auto* terms = native != nullptr ? native->get<Value::List>() : nullptr;
  return terms != nullptr && terms->size() == 2 ? fraction_of(terms->front(), terms->back())
                                                : fraction_of(value, 1);
}

std::string fraction_text(const Fraction& fraction) {
  return to_json(fraction.numerator) +
         (fraction.denominator == Value(1) ? "" : "/" + to_json(fraction.denominator));
}

Fraction in_lowest_terms(const Fraction& fraction) {
  const Term numerator = term_of(fraction.numerator);
  const Term denominator = term_of(fraction.denominator);
  const Term factor = gcd(numerator, denominator) * denominator.sign();
  return {Value::parse_integer((numerator / factor).str()).value(),
          Value::parse_integer((denominator / factor).str()).value()};
}

Value as_number(const Fraction& fraction) {
  const Fraction reduced = in_lowest_terms(fraction);
  if (reduced.denominator == Value(1)) return reduced.numerator;
  return boost::multiprecision::cpp_rational(term_of(reduced.numerator), term_of(reduced.denominator))
      .convert_to<double>();
}

int compare_fractions(const Fraction& left, const Fraction& right) {
  const Term left_below = term_of(left.denominator);
  const Term right_below = term_of(right.denominator);
  const Term difference = term_of(left.numerator) * right_below - term_of(right.numerator) * left_below;
  return difference.sign() * left_below.sign() * right_below.sign();
}

}  // namespace caddie::inline model
