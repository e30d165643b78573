#include "convention/null_answers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "convention/arguments.hpp"
#include "convention/compare.hpp"
#include "convention/encoding.hpp"
#include "convention/renaming.hpp"
#include "convention/text_rows.hpp"

namespace caddie::inline convention {
namespace {

/// An argument as the answer would give it back. Bytes may come back as text, or as a list.
Value as_seen(Value argument, bool as_list) {
  if (const auto* native = native_member(argument); native != nullptr && native->first != "$fraction") {
    const std::string text = symbol_text(native->second);
    if (native->first == "$characters") return characters_of(text);
    if (native->first != "$bytes" || !as_list) return native->second;
    Value::List bytes;
    for (const char byte : text) bytes.emplace_back(static_cast<unsigned char>(byte));
    return bytes;
  }
  if (auto* items = argument.get<Value::List>()) {
    for (Value& item : *items) item = as_seen(std::move(item), as_list);
  }
  return argument;
}

/// One way to judge null answers.
struct NullTrial {
  const View& view;
  const Dialect& dialect;
  const Convention& convention;
  const Checker& checker;
  std::span<const Case> cases;
  Value shape;  ///< What a real answer returned, if anything.

  /// To turn a value into text, or text into its characters, is no work either.
  Value in_shape(const Value& given) const {
    if (shape.get<std::string>() != nullptr) return symbol_text(given);
    const auto* items = shape.get<Value::List>();
    const bool is_of_characters =
        items != nullptr && !items->empty() && items->front().get<std::string>() != nullptr;
    return is_of_characters && given.get<std::string>() != nullptr ? characters_of(symbol_text(given))
                                                                   : given;
  }

  /// All that the answer is given, and then each argument, word or line of it.
  Value::List parts_of(const std::string& input) const {
    Value::List parts(1);
    if (convention.form == Form::function) {
      for (auto& call : function_calls(view.posed(), dialect, convention, input)) {
        for (auto& part : call)
          parts.push_back(as_seen(std::move(part), shape.get<Value::List>() != nullptr));
      }
      parts[0] = Value::List(parts.begin() + 1, parts.end());
      return parts;
    }
    const ProgramInput given = program_input(view.posed(), dialect, convention, input);
    parts[0] = without_final_newline(given.text + join(given.words, "\n"));
    parts.insert(parts.end(), given.words.begin(), given.words.end());
    for (const auto line : split_lines(given.text)) parts.emplace_back(line);
    return parts;
  }

  /// Whether what `gives` makes of each posed input passes every case that could be judged.
  template <typename Gives>
  bool passes(Gives gives) const {
    Reading reading = convention.result;
    const bool returns = convention.form == Form::function && reading.from != Channel::standard_output;
    reading.from = returns ? Channel::returned : Channel::standard_output;
    Reader reader(view, dialect, std::move(reading), checker);
    bool has_passed = false;
    for (const Case& solved : cases) {
      const auto posed = solved.output ? view.pose(solved) : std::nullopt;
      if (!posed) continue;
      try {
        const Value given = gives(posed->input);
        Assessment assessment = reader.assess(solved, {.out = symbol_text(given), .returned = given});
        if (!assessment.right && returns) assessment = reader.assess(solved, {.returned = in_shape(given)});
        if (!assessment.right && assessment.obstacle.empty()) return false;
        has_passed = has_passed || assessment.right;
      } catch (const Inexpressible&) {
        continue;
      }
    }
    return has_passed;
  }

  bool passes_with(const Value& constant) const {
    return passes([&](const std::string&) { return constant; });
  }

  /// A negative place counts from the last part, since a list before it may take any number of them.
  bool passes_with_part(std::ptrdiff_t place) const {
    return passes([&](const std::string& input) {
      const Value::List parts = parts_of(input);
      const std::ptrdiff_t at = place < 0 ? std::ssize(parts) + place : place;
      return at >= 0 && at < std::ssize(parts) ? parts[at] : Value();
    });
  }

  /// To pick one of several items, words or lines of one argument is the answer's own work.
  bool passes_with_input() const {
    const auto& arguments = convention.arguments.value();
    const auto count = std::ssize(arguments);
    if (count == 1) {
      return passes_with_part(0) || passes([&](const std::string& input) {
               const Value::List parts = parts_of(input);
               return parts.size() == 2 ? parts[1] : Value();
             });
    }
    for (std::ptrdiff_t place = -count; count > 0 && place <= count; ++place) {
      if (passes_with_part(place)) return true;
    }
    return false;
  }
};

Convention plain_like(Convention convention, const Challenge& posed) {
  convention.arguments = std::vector<Argument>(posed.inputs.size());
  convention.result = {.from = convention.result.from};
  return convention;
}

/// Whether one of the inputs is, as text, the output of every case.
bool task_is_identity(const View& view, std::span<const Case> cases) {
  const auto& inputs = view.posed().inputs;
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    const auto repeats_it = [&](const Case& solved) {
      const auto posed = solved.output ? view.pose(solved) : std::nullopt;
      return !posed ||
             std::ranges::count(posed->right_outputs(),
                                render_output(parse_inputs(posed->input, inputs)[at], inputs[at].type)) > 0;
    };
    if (std::ranges::all_of(cases, repeats_it)) return true;
  }
  return false;
}

bool gives_back_each_input(const Reading& reading, const Dialect& dialect, std::span<const Case> cases,
                           std::span<const Observation> seen) {
  for (std::size_t at = 0; at < seen.size(); ++at) {
    Value holder;
    const Value* given = read_channel(reading, seen[at], dialect, holder);
    if (given == nullptr || label_text(*given) != normalize_output(cases[at].input)) return false;
  }
  return true;
}

constexpr const char* gives_its_input = "an answer that gives back its input";

}  // namespace

std::optional<std::string> null_answer_let_through(const Challenge& challenge, std::span<const Case> cases) {
  if (challenge.comparison.is_of_outcomes() || challenge.checker || is_quine(challenge) || cases.empty())
    return std::nullopt;
  Challenge strict = challenge;
  strict.comparison = {};
  const Dialect dialect;
  const Checker checker;
  const Convention plain = plain_like({.form = Form::function}, challenge);
  const View free_view(challenge, plain);
  const View strict_view(strict, plain);
  const NullTrial freely{free_view, dialect, plain, checker, cases};
  const NullTrial strictly{strict_view, dialect, plain, checker, cases};
  if (freely.passes_with_input() && !strictly.passes_with_input()) return gives_its_input;
  for (const std::string& constant : {std::string(), std::string("0"), cases[0].output.value_or("")}) {
    if (freely.passes_with(constant) && !strictly.passes_with(constant))
      return constant.empty() ? "an answer that gives nothing"
                              : "an answer that always gives " + quote(constant);
  }
  return std::nullopt;
}

std::optional<std::string> null_answer_let_through(const View& view, const Dialect& dialect,
                                                   const Convention& convention, const Checker& checker,
                                                   std::span<const Case> cases,
                                                   std::span<const Observation> seen) {
  const Comparison& comparison = view.original().comparison;
  // With so few outputs, an input may tell them apart by chance.
  if (comparison.is_of_outcomes() || seen.empty()) return std::nullopt;
  const auto passes = [&](const Convention& one) {
    return NullTrial{view, dialect, one, checker, cases, seen[0].returned.value_or(Value())}
        .passes_with_input();
  };
  const Convention plain = plain_like(convention, view.posed());
  // Arguments that are the output have done the task however it is then read, and likewise a reading that
  // takes the input for the output.
  Convention read_plainly = convention;
  read_plainly.result = plain.result;
  Convention given_plainly = plain;
  given_plainly.result = convention.result;
  const bool has_both = read_plainly != plain && given_plainly != plain;
  const bool is_let_through =
      convention == plain
          ? gives_back_each_input(convention.result, dialect, cases, seen) && passes(plain)
          : passes(convention) || (has_both && (passes(read_plainly) || passes(given_plainly)));
  if (!is_let_through || task_is_identity(view, cases)) return std::nullopt;
  // What the challenge's own comparison or symbols let through is its author's choice.
  const bool is_strict =
      comparison.mode == Comparison::Mode::text && !view.original().freedoms.output_symbols;
  return is_strict || !passes(plain) ? std::optional(gives_its_input) : std::nullopt;
}

}  // namespace caddie::inline convention
