#include "convention/compare.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/text.hpp"
#include "convention/numbers.hpp"
#include "convention/renaming.hpp"
#include "convention/text_rows.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

using Mode = Comparison::Mode;

/// A driver's rational as an integer or a float, wherever it stands.
Value without_rationals(Value value) {
  if (auto* items = value.get<Value::List>()) {
    for (auto& item : *items) item = without_rationals(std::move(item));
  } else if (auto* members = value.get<Value::Object>()) {
    if (const auto rational = fraction_of(value)) return as_number(*rational);
    for (auto& member : *members) member.second = without_rationals(std::move(member.second));
  }
  return value;
}

/// One spelling for values that are the same.
Value canonical(Value value) {
  if (const auto* real = value.get<double>()) return exact_integer(*real).value_or(*real);
  if (auto* items = value.get<Value::List>()) {
    for (auto& item : *items) item = canonical(std::move(item));
  } else if (auto* members = value.get<Value::Object>()) {
    for (auto& member : *members) member.second = canonical(std::move(member.second));
    std::sort(members->begin(), members->end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
  }
  return value;
}

Match numbers_near(std::string_view expected, std::string_view actual, const Comparison& comparison) {
  auto fault = precision_fault(expected, actual, comparison.precision);
  return {!fault, std::move(fault).value_or("")};
}

/// Both must be canonical.
Match values_near(const Value& expected, const Value& actual, const Comparison& comparison) {
  if (expected == actual) return {true};
  if (expected.as_double() && actual.as_double())
    return numbers_near(to_json(expected), to_json(actual), comparison);
  const auto* items = expected.get<Value::List>();
  const auto* other_items = actual.get<Value::List>();
  if (items != nullptr && other_items != nullptr && items->size() == other_items->size()) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      if (auto match = values_near((*items)[i], (*other_items)[i], comparison); !match) return match;
    }
    return {true};
  }
  const auto* members = expected.get<Value::Object>();
  const auto* other_members = actual.get<Value::Object>();
  if (members == nullptr || other_members == nullptr || members->size() != other_members->size()) return {};
  for (std::size_t i = 0; i < members->size(); ++i) {
    const auto& [name, other] = (*other_members)[i];
    if ((*members)[i].first != name) return {};
    if (auto match = values_near((*members)[i].second, other, comparison); !match) return match;
  }
  return {true};
}

Match words_near(std::string_view expected, std::string_view actual, const Comparison& comparison) {
  const auto wanted = split_words(expected);
  const auto got = split_words(actual);
  if (wanted.size() != got.size()) return {};
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == got[i]) continue;
    if (!read_number(wanted[i]) || !read_number(got[i])) return {};
    if (auto match = numbers_near(wanted[i], got[i], comparison); !match) return match;
  }
  return {true};
}

std::string fold_case(std::string_view text) {
  std::string folded;
  for (const auto character : split_characters(text)) {
    const auto point = code_point(character);
    folded +=
        point ? to_utf8(utf8proc_tolower(utf8proc_toupper(static_cast<std::int32_t>(*point)))) : character;
  }
  return folded;
}

/// Each fraction as the comparison sees it: a number, or its text in its own or its lowest terms.
Value compared_fractions(Value value, const Comparison& comparison) {
  if (auto* items = value.get<Value::List>()) {
    for (auto& item : *items) item = compared_fractions(std::move(item), comparison);
  }
  const auto fraction = fraction_of(value);
  if (!fraction) return value;
  const Fraction lowest = in_lowest_terms(*fraction);
  const Fraction& counted = comparison.any_terms ? lowest : *fraction;
  return comparison.mode == Mode::floats && counted == lowest ? as_number(lowest) : fraction_text(counted);
}

Value compared_value(std::string_view text, const Type& type, const Comparison& comparison) {
  Value value = coerce(text, type);
  return canonical(innermost(type).kind == Kind::fraction ? compared_fractions(std::move(value), comparison)
                                                          : std::move(value));
}

std::vector<std::string> sorted_parts(std::string_view text, const Type& type, const Comparison& comparison) {
  std::vector<std::string> parts;
  const Value value = compared_value(text, type, comparison);
  if (const auto* items = value.get<Value::List>()) {
    for (const auto& item : *items) parts.push_back(to_json(item));
  } else if (value.get<std::string>() == nullptr) {
    parts.push_back(to_json(value));
  } else {
    for (const auto line : split_lines(trim_end(text))) parts.emplace_back(trim_end(line));
  }
  std::sort(parts.begin(), parts.end());
  return parts;
}

bool is_textual(const Type& type) {
  return type.kind == Kind::string || type.kind == Kind::grid;
}

}  // namespace

Value coerce(const Value& output, const Type& type) {
  if (type.kind == Kind::integer && output.is_integer()) return output;
  const auto* items = output.get<Value::List>();
  if (const auto fraction = type.kind == Kind::fraction ? fraction_of(canonical(output)) : std::nullopt)
    return fraction_text(*fraction);
  if (const auto* text = output.get<std::string>(); text != nullptr && !is_textual(type)) {
    Value read = read_printed(normalize_output(*text), type);
    return read.get<std::string>() != nullptr ? read : coerce(read, type);
  }
  if (type.kind == Kind::list && items != nullptr) {
    if (type.item[0].kind == Kind::any) return without_rationals(output);
    Value::List coerced;
    coerced.reserve(items->size());
    for (const auto& item : *items) coerced.push_back(coerce(item, type.item[0]));
    return coerced;
  }
  if (type.kind == Kind::string && items != nullptr) {
    const auto is_character = [](const Value& item) {
      return item.get<std::string>() && code_point(*item.get<std::string>());
    };
    return std::all_of(items->begin(), items->end(), is_character) ? rows_as_text(*items, Shape::flat)
                                                                   : output;
  }
  if (type.kind == Kind::any) return without_rationals(output);
  if (const auto rational = output.get<Value::Object>() != nullptr ? fraction_of(output) : std::nullopt) {
    // As a double, a large one could pass for an integer.
    const Value number = as_number(*rational);
    const bool stays = type.kind == Kind::string || (type.kind == Kind::integer && !number.is_integer());
    return stays ? Value(fraction_text(*rational)) : coerce(number, type);
  }
  if (type.kind == Kind::string && output.as_double()) return label_text(output);
  const auto* truth = output.get<bool>();
  const auto number = truth != nullptr ? std::optional(*truth ? 1.0 : 0.0) : output.as_double();
  if (!number) return output;
  if (type.kind == Kind::floating) return *number;
  if (type.kind == Kind::boolean && (*number == 0 || *number == 1)) return *number == 1;
  if (type.kind == Kind::fraction && truth != nullptr) return *truth ? "1" : "0";
  return type.kind == Kind::integer ? exact_integer(*number).value_or(output) : output;
}

std::string output_text(const Value& output, const Type& type) {
  if (const auto* text = output.get<std::string>()) return *text;
  const bool is_rational = output.find("$fraction") != nullptr;
  if (output.find("$") != nullptr || (is_textual(type) && !is_rational)) return label_text(output);
  const Value coerced = coerce(output, type);
  return is_rational || type.kind == Kind::fraction ? symbol_text(coerced) : to_json(coerced);
}

bool same_value(const Value& left, const Value& right) {
  return left == right || canonical(left) == canonical(right);
}

Match outputs_match(const Comparison& comparison, const Type& type, std::string_view expected,
                    const std::string& actual) {
  const Mode mode = comparison.mode;
  if (actual == expected) return {true};
  if (mode == Mode::exact || mode == Mode::quine) return {without_final_newline(actual) == expected};
  if (mode == Mode::any_order)
    return {sorted_parts(expected, type, comparison) == sorted_parts(actual, type, comparison)};
  if (mode == Mode::case_insensitive) return outputs_match({}, type, fold_case(expected), fold_case(actual));
  if (!is_textual(type)) {
    const Value wanted = compared_value(expected, type, comparison);
    const Value got = compared_value(actual, type, comparison);
    const bool is_rough = mode == Mode::floats && !holds_integers(type);
    if (is_rough) return values_near(wanted, got, comparison);
    if (wanted == got) return {true};
    const bool is_in_other_terms = innermost(type).kind == Kind::fraction && !comparison.any_terms &&
                                   outputs_match({.any_terms = true}, type, expected, actual);
    return {false, is_in_other_terms ? "it is the right number, but not in the expected terms" : ""};
  }
  if (mode == Mode::floats) return words_near(expected, actual, comparison);
  if (mode == Mode::tokens) return {split_words(expected) == split_words(actual)};
  return {normalize_output(actual) == normalize_output(expected)};
}

bool prints_truthy(std::string_view text, const Dialect& dialect) {
  static const std::vector<std::string> usual{"",    "0",   "0.0",       "false", "null", "none",
                                              "nil", "nan", "undefined", "[]",    "\"\""};
  if (!dialect.truthy.empty()) return std::ranges::count(dialect.truthy, lowercase(trim(text))) > 0;
  const auto& falsy = dialect.falsy.empty() ? usual : dialect.falsy;
  return std::find(falsy.begin(), falsy.end(), lowercase(trim(text))) == falsy.end();
}

}  // namespace caddie::inline convention
