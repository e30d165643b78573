#include "infer/readings.hpp"

#include <algorithm>
#include <cctype>

#include "convention/freedoms.hpp"
#include "convention/own_grid.hpp"
#include "convention/renaming.hpp"

namespace caddie::infer {
namespace {

using Readings = std::vector<Reading>;

Readings channels(const Problem& problem, const Convention& convention, std::span<const Observation> seen) {
  const Challenge& challenge = problem.challenge;
  const bool is_function = convention.form == Form::function;
  Reading declared = convention.result;
  if (!is_function && !declared.from) declared.from = problem.own_program_channel;
  const bool has_outcomes = challenge.comparison.is_of_outcomes();
  Readings readings;
  const auto offer = [&](Channel channel, bool is_plausible, std::optional<int> argument = {}) {
    if (declared.from ? declared.from != channel : !is_plausible) return;
    if (declared.argument && declared.argument != argument) return;
    readings.push_back(declared);
    readings.back().from = channel;
    readings.back().argument = argument;
  };
  offer(Channel::returned, is_function);
  offer(Channel::standard_output, true);
  const int arguments =
      std::max(static_cast<int>(convention.arguments.value().size()), declared.argument.value_or(1));
  for (int index = 1; index <= arguments; ++index)
    offer(
        Channel::argument,
        is_function && (declared.argument || !has_outcomes || has_content({Channel::argument, index}, seen)),
        index);
  // An exception is a function's value only under the site's rule for decisions, or if its sidecar says so.
  const bool may_exit = challenge.comparison.mode == Comparison::Mode::decision ||
                        std::ranges::none_of(seen, &Observation::raised);
  offer(Channel::exit_code, may_exit && !problem.own_program_channel && !convention.terms &&
                                (has_outcomes || is_kind<Kind::integer, Kind::boolean>(challenge.output)));
  if (readings.empty()) {
    readings.push_back(declared);
    readings.back().from = declared.from.value_or(Channel::standard_output);
  }
  return readings;
}

Readings senses(const Challenge& challenge, const Reading& reading) {
  if (reading.by || reading.symbols || challenge.comparison.mode != Comparison::Mode::decision)
    return {reading};
  Readings all(reading.from == Channel::standard_output ? 3 : 2, reading);
  all[0].by = Sense::truthiness;
  if (all.size() == 3) all[2].by = Sense::emptiness;
  return all;
}

Readings grid_shapes(const Challenge& challenge, const Reading& reading, const Value::List& given) {
  Readings all;
  for (auto output = given.begin(); all.empty() && !reading.as && output != given.end(); ++output) {
    for (const Shape shape : likely_shapes(*output)) {
      if (challenge.freedoms.allows(shape)) all.emplace_back(reading).as = name_of(shape);
    }
  }
  return all.empty() ? Readings{reading} : all;
}

/// What stands between the first two items in the text, if it could be a separator.
std::optional<std::string> separator_shown(const Value& expected, std::string_view text) {
  const auto* items = expected.get<Value::List>();
  if (items == nullptr || items->empty()) return std::nullopt;
  if (items->front().get<Value::List>() != nullptr) return separator_shown(items->front(), text);
  const std::string first = symbol_text(items->front());
  if (items->size() < 2 || !text.starts_with(first)) return std::nullopt;
  text.remove_prefix(first.size());
  const std::string between(text.substr(0, text.find(symbol_text((*items)[1]))));
  return rule::is_separator(between) ? std::optional(between) : std::nullopt;
}

std::vector<std::optional<std::string>> separators(const View& view, std::span<const Case> examples,
                                                   const Value::List& given) {
  const Challenge& posed = view.posed();
  std::vector<std::optional<std::string>> all{std::nullopt};
  const auto is_text = [](const Value& output) { return output.get<std::string>() != nullptr; };
  if (posed.output.kind != Kind::list) return all;
  const auto has_rows_of_text = [&](const Value& output) {
    const auto* rows = output.get<Value::List>();
    return posed.output.item[0].kind == Kind::list && rows != nullptr && std::ranges::any_of(*rows, is_text);
  };
  if (std::ranges::none_of(given, is_text) && std::ranges::none_of(given, has_rows_of_text)) return all;
  all.emplace_back("\n");
  if (!has_free_spelling(posed)) return all;
  all.insert(all.end(), {" ", ",", ""});
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto example = is_text(given[i]) ? view.pose(examples[i]) : std::nullopt;
    if (!example || !example->output) continue;
    std::optional<std::string> shown;
    for (const auto& output : example->right_outputs()) {
      if (!shown)
        shown = separator_shown(parse_output(output, unbounded(posed.output)), *given[i].get<std::string>());
    }
    if (!shown) continue;
    if (std::ranges::count(all, shown) == 0) all.push_back(shown);
    break;
  }
  return all;
}

/// The keys of the encodings to try, the usual ones first. None stands for the plain value.
std::vector<std::optional<std::string>> result_encodings(const Problem& problem, const Challenge& posed,
                                                         bool has_lists) {
  std::vector<std::pair<int, std::optional<std::string>>> ranked;
  for (const Encoding& encoding : encodings()) {
    const auto oddity = is_usual_in(encoding, problem.dialect()) ? 1 : encoding.oddity.as_result;
    if (!oddity || encoding.read == nullptr || !reaches(encoding, posed.output)) continue;
    const bool is_plain = encoding.key == "value";
    if (encoding.shape ? !has_lists : !is_plain && (!has_free_spelling(posed) || problem.own_program_channel))
      continue;
    if (encoding.shape && is_quine(posed)) continue;
    // A list is likelier to hold a text's lines than to be spelled as the text.
    const bool yields = is_plain && has_lists && posed.output.kind == Kind::string;
    ranked.emplace_back(*oddity + (yields ? 1 : 0), is_plain ? std::nullopt : std::optional(encoding.key));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
  std::vector<std::optional<std::string>> keys;
  keys.reserve(ranked.size());
  for (auto& one : ranked) keys.push_back(std::move(one.second));
  return keys;
}

Readings spellings_of(const Problem& problem, const View& view, const Reading& reading,
                      std::span<const Case> examples, const Value::List& given) {
  const bool has_lists =
      std::ranges::any_of(given, [](const Value& one) { return one.get<Value::List>() != nullptr; });
  const auto gaps = reading.separator ? std::vector{reading.separator} : separators(view, examples, given);
  Readings all;
  for (const auto& key :
       reading.as ? std::vector{reading.as} : result_encodings(problem, view.posed(), has_lists)) {
    for (const auto& separator : gaps) {
      all.push_back(reading);
      all.back().as = key;
      all.back().separator = separator;
    }
  }
  return all;
}

/// One value for each observation, null where nothing came.
Value::List given_by(const Problem& problem, const Reading& reading, std::span<const Observation> seen) {
  Value::List given;
  for (const auto& one : seen) {
    Value holder;
    const Value* output = read_channel(reading, one, problem.dialect(), holder);
    given.push_back(output != nullptr ? *output : Value());
  }
  return given;
}

}  // namespace

bool has_content(const Reading& reading, std::span<const Observation> seen) {
  return std::ranges::any_of(seen, [&](const Observation& one) {
    switch (reading.from.value()) {
      case Channel::returned:
        return one.returned && !one.returned->is_null() && one.returned->find("$") == nullptr;
      case Channel::standard_output:
        return !trim(one.out).empty();
      case Channel::exit_code:
        return one.exit_code != seen[0].exit_code ||
               (one.exit_code != 0 && one.error_tail.empty() && !one.raised);
      case Channel::argument:
        break;
    }
    const std::size_t index = reading.argument.value_or(1) - 1;
    return index < one.changed.size() && one.changed[index];
  });
}

Readings likely_readings(const Problem& problem, const View& view, const Convention& convention,
                         std::span<const Case> examples, std::span<const Observation> seen) {
  const Challenge& challenge = problem.challenge;
  Readings all;
  for (Reading reading : channels(problem, convention, seen)) {
    const bool may_have_preamble = !reading.preamble && has_free_spelling(challenge);
    Value::List before;
    for (int pass = 0; pass < (may_have_preamble ? 2 : 1); ++pass, reading.preamble = true) {
      Value::List given = given_by(problem, reading, seen);
      if (pass > 0 && given == before) break;
      const Readings more = challenge.comparison.is_of_outcomes() ? senses(challenge, reading)
                            : challenge.output.kind == Kind::grid ? grid_shapes(challenge, reading, given)
                            : reading.from == Channel::exit_code || challenge.freedoms.io == Io::function
                                ? Readings{reading}
                                : spellings_of(problem, view, reading, examples, given);
      all.insert(all.end(), more.begin(), more.end());
      before = std::move(given);
    }
  }
  return all;
}

}  // namespace caddie::infer
