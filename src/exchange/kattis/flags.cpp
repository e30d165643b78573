#include "exchange/kattis/flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "model/printed.hpp"

namespace caddie::exchange::kattis {
namespace {

using Mode = Comparison::Mode;

bool has_letter(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char letter) { return std::isalpha(letter) != 0; });
}

/// Whether letter case could tell a right output from a wrong one.
bool case_matters(std::span<const Case> cases, bool numbers_are_read) {
  return std::ranges::any_of(cases, [&](const Case& stored) {
    const std::string output = stored.output.value_or("");
    return std::ranges::any_of(split_words(output), [&](std::string_view word) {
      return has_letter(word) && !(numbers_are_read && read_number(word));
    });
  });
}

}  // namespace

Flags parse_flags(const std::vector<std::string>& words, const Location& where) {
  static const std::vector<std::string> known{"case_sensitive", "space_change_sensitive", "float_tolerance",
                                              "float_absolute_tolerance", "float_relative_tolerance"};
  Flags flags;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string& name = *word;
    if (std::ranges::count(known, name) == 0) {
      throw InputError(where, "unknown validator flag " + quote(name) + suggestion(name, known));
    }
    flags.case_sensitive |= name == "case_sensitive";
    flags.space_change_sensitive |= name == "space_change_sensitive";
    if (!name.starts_with("float")) continue;
    const auto number = ++word == words.end() ? std::nullopt : read_number(*word);
    const double tolerance = number ? number->as_double().value_or(-1) : -1;
    if (tolerance < 0) throw InputError(where, name + " needs a number that is not negative");
    if (name != "float_relative_tolerance") flags.absolute = tolerance;
    if (name != "float_absolute_tolerance") flags.relative = tolerance;
  }
  return flags;
}

std::optional<Comparison> comparison_for(const Flags& flags, std::span<const Case> cases) {
  const bool reads_numbers = flags.absolute || flags.relative;
  if (!flags.case_sensitive && case_matters(cases, reads_numbers)) return std::nullopt;
  if (!reads_numbers) return Comparison{flags.space_change_sensitive ? Mode::exact : Mode::tokens};
  if (flags.space_change_sensitive) return std::nullopt;
  return Comparison{Mode::floats, {flags.absolute.value_or(0), flags.relative.value_or(0)}};
}

Value checker_settings(const Flags& flags) {
  Value::Object settings{{"case_sensitive", flags.case_sensitive},
                         {"space_change_sensitive", flags.space_change_sensitive}};
  if (flags.absolute || flags.relative) {
    settings.emplace_back("absolute", flags.absolute.value_or(0));
    settings.emplace_back("relative", flags.relative.value_or(0));
  }
  return settings;
}

std::optional<std::vector<std::string>> flags_for(const Challenge& challenge) {
  const Comparison& comparison = challenge.comparison;
  const Kind kind = challenge.output.kind;
  if (comparison.mode == Mode::exact) return {{"case_sensitive", "space_change_sensitive"}};
  if (comparison.mode == Mode::tokens && kind == Kind::string) return {{"case_sensitive"}};
  const Precision& precision = comparison.precision;
  const bool is_rounded = precision.places || precision.figures || !precision.as_written.empty();
  if (comparison.mode == Mode::floats && !is_rounded && (kind == Kind::string || kind == Kind::floating)) {
    const std::string absolute = fmt::format("{}", precision.absolute);
    if (precision.absolute == precision.relative) return {{"case_sensitive", "float_tolerance", absolute}};
    return {{"case_sensitive", "float_absolute_tolerance", absolute, "float_relative_tolerance",
             fmt::format("{}", precision.relative)}};
  }
  return std::nullopt;
}

}  // namespace caddie::exchange::kattis
