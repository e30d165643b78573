#include "cases/trusted_answer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "cases/tiers.hpp"
#include "corpus/corpus.hpp"
#include "judge/trial.hpp"
#include "model/names.hpp"

namespace caddie::cases {
namespace {

Range range_of(const std::vector<std::size_t>& lengths) {
  const auto [least, most] = std::ranges::minmax(lengths);
  return {static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)};
}

/// Five different letters of one case stand for them all, and likewise for digits.
void bound_string(Type& type, std::span<const Value> seen) {
  constexpr std::size_t enough_of_class = 5;
  std::set<std::string_view> characters;
  std::vector<std::size_t> lengths;
  for (const Value& value : seen) {
    const auto own = split_characters(*value.get<std::string>());
    characters.insert(own.begin(), own.end());
    lengths.push_back(own.size());
  }
  characters.erase("\n");
  if (!type.alphabet.empty()) characters.clear();
  for (const std::string_view group :
       {"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"}) {
    std::string present;
    for (const std::string_view character : split_characters(group))
      present += characters.erase(character) > 0 ? character : "";
    // Hexadecimal digits stop at F.
    const bool is_whole = present.size() >= enough_of_class && (group[0] == '0' || present.back() > group[5]);
    type.alphabet += is_whole ? group : present;
  }
  for (const std::string_view character : characters) type.alphabet += character;
  type.length = type.length.value_or(range_of(lengths));
}

void bound_list(Type& type, std::span<const Value> seen, std::string_view prose) {
  Values items;
  std::vector<std::size_t> lengths;
  for (const Value& value : seen) {
    std::ranges::copy(*value.get<Value::List>(), std::back_inserter(items));
    lengths.push_back(value.get<Value::List>()->size());
  }
  type.length = type.length.value_or(range_of(lengths));
  type.item[0] = bounded_like(type.item[0], items, prose);
  const auto try_rule = [&](bool Type::*rule, std::initializer_list<std::string_view> words) {
    if (type.*rule) return;
    type.*rule = words.size() == 0 ||
                 std::ranges::any_of(words, [&](std::string_view word) { return contains(prose, word); });
    type.*rule = type.*rule && std::ranges::none_of(seen, [&](const Value& value) {
                   return value_fault(value, type).has_value();
                 });
  };
  const Kind kind = type.item[0].kind;
  try_rule(&Type::distinct, {"distinct", "unique", "duplicate", "permutation", "strictly"});
  if (kind == Kind::integer || kind == Kind::floating || kind == Kind::string)
    try_rule(&Type::sorted, {"sorted", "ascending", "increasing"});
  if (kind == Kind::list || kind == Kind::string) try_rule(&Type::rectangular, {});
}

bool has_bounds(const Type& type) {
  return type.min || type.max || type.length || !type.alphabet.empty() || !type.values.empty() ||
         type.kind == Kind::boolean || type.kind == Kind::grid ||
         (type.kind == Kind::list && has_bounds(type.item[0]));
}

void narrow_inputs(Challenge& challenge, std::span<const Case> cases) {
  std::vector<Values> seen(challenge.inputs.size());
  for (const Case& stored : cases) {
    Values values = parse_inputs(stored.input, challenge.inputs);
    for (std::size_t at = 0; at < values.size(); ++at) seen[at].push_back(std::move(values[at]));
  }
  const std::string prose = lowercase(read_statement(challenge));
  for (std::size_t at = 0; at < seen.size(); ++at)
    challenge.inputs[at].type = bounded_like(challenge.inputs[at].type, seen[at], prose);
}

}  // namespace

Type bounded_like(Type type, std::span<const Value> seen, std::string_view prose) {
  if (seen.empty() || !type.values.empty()) return type;
  if (type.kind == Kind::integer || type.kind == Kind::floating || type.kind == Kind::fraction) {
    const auto [least, most] = std::ranges::minmax_element(
        seen, [](const Value& left, const Value& right) { return compare_numbers(left, right) < 0; });
    type.min = type.min.value_or(*least);
    type.max = type.max.value_or(*most);
  }
  if (type.kind == Kind::string) bound_string(type, seen);
  if (type.kind == Kind::list) bound_list(type, seen, prose);
  return type;
}

Challenge with_reference(Challenge challenge, const Answer& answer, const Languages& languages,
                         const run::Settings& settings) {
  Challenge unrestricted = challenge;
  unrestricted.restrictions = {};
  judge::ChallengeTools tools(std::move(unrestricted), languages, settings);
  const std::vector<Case> cases = deciding_cases(tools);
  if (cases.empty()) throw InputError({challenge.file()}, "there are no cases to try the reference on");
  judge::Trial trial(tools, answer, settings);
  const Result result = trial.judge(cases);
  if (result.verdict == Verdict::judge_error || result.verdict == Verdict::unavailable)
    throw JudgeError(fmt::format("the reference {} cannot be run: {}", answer.file.native(), result.message));
  if (result.verdict != Verdict::accepted) {
    throw InputError({answer.file},
                     fmt::format("it cannot be the reference: its verdict is {}{}; `caddie judge` shows why",
                                 name_of(result.verdict),
                                 result.failures.empty() ? "" : " on " + result.failures[0].case_name));
  }
  Sidecar sidecar = answer.sidecar;
  sidecar.language = result.language;
  sidecar.flags = result.flags;
  sidecar.convention = trial.convention().value();

  const bool has_no_rules = challenge.typed && !challenge.validator &&
                            std::ranges::none_of(challenge.inputs, has_bounds, &Input::type);
  bool is_partial = challenge.reference && challenge.reference->is_partial;
  if (!challenge.generator && (has_no_rules || challenge.pasted)) {
    const bool are_stated = std::ranges::all_of(challenge.inputs, has_bounds, &Input::type);
    challenge.has_guessed_bounds = !are_stated && !challenge.validator;
    is_partial = is_partial || !are_stated;
    narrow_inputs(challenge, cases);
  }
  challenge.reference = {.file = answer.file, .is_partial = is_partial, .sidecar = render_sidecar(sidecar)};
  return challenge;
}

}  // namespace caddie::cases
