#include "convention/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/regex.hpp"
#include "convention/arguments.hpp"
#include "convention/compare.hpp"
#include "convention/grid_result.hpp"
#include "convention/only_way.hpp"
#include "convention/renaming.hpp"
#include "convention/terms_result.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

using Mode = Comparison::Mode;

bool gives_grid(const Challenge& challenge) {
  return challenge.comparison.mode == Mode::text && challenge.output.kind == Kind::grid;
}

Symbols stated_symbols(const Challenge& challenge, const Reading& reading) {
  Symbols symbols = fixed_outputs(challenge);
  for (const auto& symbol : reading.symbols.value_or(Symbols())) {
    if (find_symbol(symbols, symbol.first) == nullptr) symbols.push_back(symbol);
  }
  return symbols;
}

/// The first echo may take several lines, and any later line may start with one.
std::string without_echoes(std::string_view text, const PosixRegex& echo) {
  const auto lines = split(echo.after_start(text), '\n');
  std::string plain(lines.front());
  for (const auto line : std::span(lines).subspan(1)) plain.append("\n").append(echo.after_start(line));
  return plain;
}

std::string without_preamble(const std::string& text, const Dialect& dialect) {
  const std::string plain = dialect.echo.empty() ? text : without_echoes(text, PosixRegex(dialect.echo));
  return plain.substr(std::min(plain.find_first_not_of('\n'), plain.size()));
}

/// Where no output is declared, a function that returns a list or a boolean has no say in how it is spelled.
/// But a number that is written as no language prints it, such as 1.50 or 007, is there for its spelling.
bool spells(const Challenge& challenge, const std::string& expected, const Value& returned) {
  const Mode mode = challenge.comparison.mode;
  if (mode == Mode::exact || mode == Mode::quine || returned.get<std::string>() != nullptr) return false;
  const auto literal = read_literal(expected);
  if (!literal || literal->get<std::string>() != nullptr) return false;
  if (challenge.has_typed_output && literal->get<bool>() == nullptr) return false;
  const auto numerals = [](std::string text) {
    std::erase_if(
        text, [](char letter) { return std::string_view("0123456789.").find(letter) == std::string::npos; });
    return text;
  };
  const std::string plain = to_json(*literal);
  return (mode == Mode::floats || numerals(plain) == numerals(expected)) &&
         outputs_match(challenge.comparison, {.kind = Kind::any}, plain, to_json(returned));
}

bool is_lines(const Value& given, const Reading& reading) {
  const auto* text = given.get<std::string>();
  return text != nullptr &&
         (reading.separator || (!reading.as && !read_literal(*text).value_or(Value()).get<Value::List>()));
}

/// Whitespace at the end of a text or of its lines is not compared, so it cannot show a last row or string
/// that is empty, or the spaces that end a string on a line of its own.
bool matches_but_for_line_ends(const Challenge& challenge, const Reading& reading,
                               const std::string& expected, const std::string& actual) {
  if (challenge.output.kind != Kind::list || challenge.checker || !has_free_spelling(challenge)) return false;
  Value wanted = parse_json(expected);
  auto& items = *wanted.get<Value::List>();
  for (Value& item : items) {
    if (const auto* text = item.get<std::string>(); text != nullptr && reading.separator == "\n")
      item = std::string(trim_end(*text));
  }
  while (!items.empty() && (items.back() == Value("") || items.back() == Value(Value::List())))
    items.pop_back();
  const std::string shown = to_json(wanted);
  return shown != expected && outputs_match(challenge.comparison, challenge.output, shown, actual);
}

bool is_of_kind(const Value& value, const Type& type) {
  return !is_nothing(value) && !value_fault(coerce(value, type), unbounded(type));
}

double share_of_right_lines(std::string_view expected, std::string_view actual) {
  const auto wanted = split_lines(expected);
  const auto got = split_lines(actual);
  double right = 0;
  for (std::size_t i = 0; i < std::min(wanted.size(), got.size()); ++i)
    right += trim_end(wanted[i]) == got[i] ? 1 : 0;
  return right / static_cast<double>(std::max({wanted.size(), got.size(), std::size_t{1}}));
}

}  // namespace

const Value* read_channel(const Reading& reading, const Observation& seen, const Dialect& dialect,
                          Value& holder) {
  const Value* given = nullptr;
  const std::size_t index = reading.argument.value_or(1) - 1;
  switch (reading.from.value()) {
    case Channel::returned:
      if (seen.returned) given = &*seen.returned;
      break;
    case Channel::standard_output:
      given = &(holder = seen.out);
      break;
    case Channel::exit_code:
      given = &(holder = seen.exit_code);
      break;
    case Channel::argument:
      if (index < seen.arguments.size()) given = &seen.arguments[index];
      break;
  }
  if (given == nullptr || !reading.preamble || given->get<std::string>() == nullptr) return given;
  return &(holder = without_preamble(*given->get<std::string>(), dialect));
}

Reader::Reader(const View& view, const Dialect& dialect, Reading reading, const Checker& checker)
    : view_(&view),
      dialect_(&dialect),
      checker_(&checker),
      reading_(std::move(reading)),
      encoding_(&encoding_named(reading_.as.value_or("value"))),
      values_(stated_symbols(view.original(), reading_), fixed_outputs(view.original())) {}

Reading Reader::reading() const {
  const Symbols fixed = fixed_outputs(view_->original());
  Symbols own;
  for (const auto& name : renamable_outputs(view_->original())) {
    const Value* value = find_symbol(values_.symbols(), name);
    if (value != nullptr && find_symbol(fixed, name) == nullptr) own.emplace_back(name, *value);
  }
  Reading settled = reading_;
  settled.symbols = own.empty() ? std::nullopt : std::optional(std::move(own));
  return settled;
}

Assessment Reader::assess(const Case& solved, const Observation& seen) {
  Value holder;
  const Value* given = read_channel(reading_, seen, *dialect_, holder);
  Assessment assessment;
  if (seen.ran && view_->terms() != Terms::nth) {
    const bool has_run = given != nullptr && (!seen.limit || view_->terms() == Terms::endless);
    assessment =
        assess_terms(*view_, solved, has_run ? decode(*given, seen) : std::nullopt, seen, right_terms_);
  } else if (seen.ran && given != nullptr) {
    assessment = assess_given(solved, *given, seen);
  }
  if (assessment.right) return assessment;
  assessment.cause = seen.cause;
  if (assessment.obstacle.empty())
    assessment.obstacle = seen.obstacle.empty() ? why_inexpressible(solved) : seen.obstacle;
  if (given != nullptr && !seen.limit && !gives_grid(view_->original()) &&
      label_text(*given) != normalize_output(assessment.actual))
    assessment.gave = label_text(*given);
  return assessment;
}

Assessment Reader::assess_given(const Case& solved, const Value& given, const Observation& seen) {
  const Challenge& challenge = view_->original();
  if (seen.limit)
    return {.actual = reading_.from == Channel::standard_output ? normalize_output(seen.out) : ""};
  if (!solved.output) {
    try {
      canonical_output(seen);
      return {.right = !seen.crashed && !(reading_.from == Channel::returned && given.is_null())};
    } catch (const InputError& error) {
      return {.note = error.message()};
    }
  }
  if (gives_grid(challenge)) return assess_grids(solved, given);
  if (!challenge.comparison.is_of_outcomes()) return assess_value(solved, given, seen);
  Assessment assessment = values_.assess(solved.right_outputs(), decode(given, seen).value());
  if (sense_of(challenge, reading_) != Sense::value) assessment.note.clear();
  assessment.is_well_formed = !assessment.right && output_of(solved, given, seen);
  return assessment;
}

Assessment Reader::assess_grids(const Case& solved, const Value& given) {
  const auto assess_one = [&](const std::string& expected, Symbols& symbols) {
    return assess_grid(view_->original().output, encoding_->shape.value_or(Shape::text), expected, given,
                       symbols);
  };
  if (solved.other_outputs.empty()) return assess_one(solved.output.value(), values_.symbols());
  // It may be either of two grids under two namings, so only what they agree on is learned.
  std::optional<Symbols> agreed;
  for (const auto& expected : solved.right_outputs()) {
    Symbols learned = values_.symbols();
    if (!assess_one(expected, learned).right) continue;
    if (agreed)
      std::erase_if(learned, [&](const auto& one) { return std::ranges::count(*agreed, one) == 0; });
    agreed = std::move(learned);
  }
  if (!agreed) return assess_one(solved.output.value(), values_.symbols());
  values_.symbols() = std::move(*agreed);
  return {.right = true};
}

Value Reader::outcome_value(const Value& given, const Observation& seen) const {
  const bool is_printed = reading_.from == Channel::standard_output;
  switch (sense_of(view_->original(), reading_)) {
    case Sense::value:
      return is_printed || (dialect_->numbers_are_text && given.as_double()) ? label_text(given) : given;
    case Sense::emptiness:
      return !is_nothing(given);
    case Sense::truthiness:
      break;
  }
  if (reading_.from == Channel::returned) return seen.truthy;
  return reading_.from == Channel::exit_code ? seen.exit_code == 0
                                             : prints_truthy(label_text(given), *dialect_);
}

std::optional<Value> Reader::decode(const Value& given, const Observation& seen) const {
  const Challenge& posed = view_->posed();
  if (view_->terms() == Terms::nth && posed.comparison.is_of_outcomes()) return outcome_value(given, seen);
  // Where the bytes are compared, text is not a value's spelling but the output itself.
  const bool is_itself = encoding_->read == nullptr ||
                         (encoding_->shape && !reaches(*encoding_, posed.output)) ||
                         (posed.comparison.mode == Mode::exact && given.get<std::string>() != nullptr);
  auto value = is_itself ? given : read_as(*encoding_, given, posed.output, reading_.separator, *dialect_);
  if (!value || !view_->changes_cases()) return value;
  value = coerce(*value, posed.output);
  // Being stopped may have cut the last term short.
  auto* terms = value->get<Value::List>();
  if (terms != nullptr && !terms->empty() && seen.limit && !seen.out.ends_with('\n')) terms->pop_back();
  return value;
}

std::optional<std::string> Reader::output_of(const Case& asked, const Value& given,
                                             const Observation& seen) const {
  const Challenge& challenge = view_->original();
  const Type& type = challenge.output;
  if (gives_grid(challenge)) {
    const auto grid = canonical_grid(type, encoding_->shape.value_or(Shape::text), given, values_.symbols());
    return grid ? std::optional(render_output(*grid, type)) : std::nullopt;
  }
  const bool must_be_native = challenge.freedoms.io == Io::function && challenge.has_typed_output &&
                              !challenge.comparison.is_of_outcomes();
  auto value = must_be_native ? as_declared(given, type, *dialect_) : decode(given, seen);
  if (value) value = view_->meaning(asked, std::move(*value));
  if (!value) return std::nullopt;
  if (challenge.comparison.is_of_outcomes()) {
    const std::string* outcome = values_.outcome_of(*value);
    return outcome != nullptr ? std::optional(*outcome) : std::nullopt;
  }
  // A returned "1" is not the number, where the type leaves both open.
  const bool needs_quotes = type.kind == Kind::any && reading_.from != Channel::standard_output;
  return needs_quotes ? to_json(*value) : output_text(*value, type);
}

Match Reader::match_one(const std::string& expected, const std::string& actual, const Value& given) const {
  const Challenge& challenge = view_->original();
  Match match = outputs_match(challenge.comparison, challenge.output, expected, actual);
  const bool may_spell = challenge.output.kind == Kind::string && encoding_->key == "value";
  match.holds =
      match.holds || (may_spell && spells(challenge, expected, given)) ||
      (is_lines(given, reading_) && matches_but_for_line_ends(challenge, reading_, expected, actual));
  // A language prints a rational as a fraction or as a decimal.
  if (const auto rational =
          !match && may_spell && given.find("$fraction") != nullptr ? fraction_of(given) : std::nullopt)
    return outputs_match(challenge.comparison, challenge.output, expected, label_text(as_number(*rational)));
  return match;
}

Assessment Reader::assess_value(const Case& solved, const Value& given, const Observation& seen) const {
  const Challenge& challenge = view_->original();
  const std::string& expected = solved.output.value();
  const auto output = output_of(solved, given, seen);
  if (!output && challenge.freedoms.io == Io::function) {
    // Text that spells the output would look right without its quotes.
    return {.actual = given.get<std::string>() != nullptr ? to_json(given) : label_text(given),
            .note = "what it returned is no " + describe(unbounded(challenge.output))};
  }
  if (!output) return {.actual = label_text(given)};
  const std::string& actual = *output;
  Match match;
  if (challenge.comparison.mode == Mode::checker) {
    const auto objection = (*checker_)(solved, actual);
    match = {!objection, objection.value_or("")};
  } else {
    match = match_one(expected, actual, given);
    for (const auto& other : solved.other_outputs)
      match.holds = match.holds || match_one(other, actual, given).holds;
  }
  if (match) {
    const bool is_loose = challenge.pasted && !challenge.checker && solved.other_outputs.empty() &&
                          challenge.comparison.mode != Mode::text;
    return {.right = true,
            .needs_liberty = is_loose && !outputs_match({}, challenge.output, expected, actual)};
  }
  const bool keeps_spaces =
      challenge.comparison.mode == Mode::exact || challenge.comparison.mode == Mode::quine;
  Assessment wrong{
      .actual = keeps_spaces ? std::string(without_final_newline(actual)) : normalize_output(actual),
      .note = std::move(match.note)};
  wrong.closeness = share_of_right_lines(expected, wrong.actual);
  wrong.is_well_formed = is_of_kind(
      challenge.output.kind == Kind::string ? decode(given, seen).value() : actual, challenge.output);
  return wrong;
}

std::string Reader::why_inexpressible(const Case& solved) const try {
  const Type& type = view_->original().output;
  if (!solved.output || !reaches(*encoding_, type)) return {};
  // A string may hold the separator.
  if (type.kind == Kind::list && type.item[0].kind == Kind::string &&
      !reading_.separator.value_or("").empty())
    separated(parse_output(*solved.output, type), *reading_.separator);
  if (!holds_integers(type)) return {};
  // Terms that run together cannot be told apart from the first with two digits on.
  if (view_->terms() != Terms::nth && reading_.separator == "")
    separated(parse_json(view_->pose(solved).value().output.value()), "");
  for (const auto& output : solved.right_outputs()) {
    const Value written = write_as(*encoding_, {parse_output(output, type), type, {}, *dialect_});
    // A row that is written as text, such as raw bytes, may hold the newline that ends it.
    const bool has_rows = type.kind == Kind::list && type.item[0].kind == Kind::list;
    if (reading_.separator && has_rows) separated(written, "\n");
  }
  return {};
} catch (const Inexpressible& error) {
  return error.what();
}

std::optional<std::string> Reader::meaning(const Case& asked, const Observation& seen) const {
  const Type& type = view_->original().output;
  Value holder;
  const Value* given = read_channel(reading_, seen, *dialect_, holder);
  auto output = given != nullptr ? output_of(asked, *given, seen) : std::nullopt;
  if (!output || type.kind == Kind::any || type.kind == Kind::grid) return output;
  return normalize_output(output_text(coerce(*output, type), type));
}

std::string Reader::canonical_output(const Observation& seen, const Case& asked) const {
  const Challenge& challenge = view_->original();
  const Type& type = challenge.output;
  Value holder;
  const Value* given = read_channel(reading_, seen, *dialect_, holder);
  if (given == nullptr) throw InputError("there is no output");
  auto output = output_of(asked, *given, seen);
  // An outcome may be spelled as any value of its type is.
  if (challenge.comparison.is_of_outcomes()) {
    if (output) return *output;
    output = output_text(*given, type);
  }
  if (!output || given->find("$") != nullptr)
    throw InputError(quote(label_text(*given)) + " is not an output");
  const bool keeps_spaces = challenge.comparison.mode == Mode::exact || type.kind == Kind::grid;
  const std::string_view whole =
      reading_.from == Channel::standard_output ? without_final_newline(*output) : *output;
  return render_output(parse_output(keeps_spaces ? std::string(whole) : normalize_output(*output), type),
                       type);
}

}  // namespace caddie::inline convention
