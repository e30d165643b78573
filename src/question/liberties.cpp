#include "question/liberties.hpp"

#include <algorithm>
#include <set>

#include "base/regex.hpp"
#include "convention/null_answers.hpp"
#include "model/json.hpp"
#include "model/names.hpp"
#include "question/literal.hpp"
#include "question/precision.hpp"

namespace caddie::question {
namespace {

using Mode = Comparison::Mode;

constexpr const char* either_base =
    R"(\b(?:0|zero|1|one)\W*(?:(?:index|base)\w*\W+)?(?:or|and|/)\W*(?:0|zero|1|one)\W*(?:index|base)|\b(?:index\w*|start\w*|count\w*) (?:from|at) (?:either )?(?:0|1|zero|one) or\b)";
constexpr const char* sequence_rules =
    R"(tag:sequence|\bsequence\W+(?:rules|challenge|i/?o|output|input)|\b(?:standard|default|usual) \W*sequence)"
    R"(|\b(?:output|print|return|give)(?:s|t?ing)? (?:the |all )?(?:first \W*[nk]\b|(?:whole|entire|infinite) sequence))";

void add_doubt(Selection& selection, std::string text, std::string remedy) {
  selection.table.notes.doubts.push_back(
      {0, 0, "the question may allow " + std::move(text), std::move(remedy)});
}

std::optional<Mode> stated_mode(const Corrections& corrections) {
  if (corrections.touches("checker")) return Mode::checker;
  const YamlNode* mode = corrections.value_of("compare.mode");
  if (mode == nullptr) mode = corrections.value_of("compare");
  if (mode == nullptr) return std::nullopt;
  if (mode->form == YamlNode::Form::null) return Mode::text;
  return parse_name<Mode>((mode->is_map() ? mode->at("mode") : *mode).text(), "comparison", mode->where());
}

Values distinct_outputs(const CaseTable& table) {
  Values outputs;
  std::set<std::string> seen;
  for (const TypedCase& typed : table.cases) {
    for (const Value& output : typed.outputs) {
      if (seen.insert(to_json(output)).second) outputs.push_back(output);
    }
  }
  return outputs;
}

/// How many outcomes the words let an answer name for itself; 0 if they offer none, and 1 if they give no
/// number.
std::size_t outcomes_offered(const Prose& prose) {
  static const Regex counting(
      R"(\b(?:count\w*|number|many|most|least|contain\w*|ha(?:s|ve)|sum|among|are there)\b[^,]{0,25}$)");
  std::size_t offered = 0;
  for (
      const Mention& offer : prose.offers(
          R"(\btruthy\b(?! (?:element|item|entr))|decision-problem|\b(?:(?:two|three|four|five|[2-5]) )?(?:(?:distinct|consistent|different|constant|distinguishable|unique),? (?:and )?)+(?:[a-z]+ )?(?:values?|outputs?|results?)\b|\bany two\b)")) {
    if (!counting.find(offer.before)) offered = std::max({offered, number_in(offer.words), std::size_t{1}});
  }
  return offered;
}

/// The true one of two outcomes with names is the one that is not negated, or else the first.
void make_booleans(CaseTable& table, std::span<const Value> outputs) {
  static const Regex negated(R"((?i)^(?:not?|non|un|in|im)|\bnot\b|n't)");
  const auto is_false = [](const Value& value) {
    const std::string text = render_output(value, {});
    return !truth_of_word(text).value_or(!negated.find(text));
  };
  const bool is_first_false = is_false(outputs[0]) && (outputs.size() == 1 || !is_false(outputs[1]));
  for (TypedCase& typed : table.cases) typed.outputs = {(typed.outputs[0] == outputs[0]) != is_first_false};
  table.output = {.kind = Kind::boolean};
}

/// If no order is asked for anywhere, then an order that does not matter can only be the output's.
void grant_any_order(Selection& selection, const Prose& prose, Challenge& challenge,
                     std::span<const Case> cases) {
  constexpr const char* ordered =
      R"(\b(?:sort\w*|ascending|descending|increasing|decreasing|lexicographic\w*|alphabetical\w*|revers\w+)\b(?! in any))";
  const auto offers = prose.offers(
      R"(\b(?:any|whatever|whichever|arbitrary|no particular) order|\border\w* (?:[^ ,]+ ){0,8}(?:do(?:es)? ?n\S{1,3} matter|(?:is )?(?:n\S{1,3} important|irrelevant|unimportant|unspecified|arbitrary|free|up to you)))"
      R"(|(?:need ?n\S{1,3}|n\S{1,3} (?:have|need|required) to) be (?:sorted|ordered|in order))");
  const bool has_items = challenge.output.kind == Kind::list || challenge.output.multiline;
  if (offers.empty() || !(has_items || challenge.output.kind == Kind::string)) return;
  const auto has_order = [](const Input& input) {
    return input.type.kind == Kind::list || input.type.kind == Kind::string || input.type.kind == Kind::any;
  };
  const bool has_list = challenge.inputs.size() > 1 || std::ranges::any_of(challenge.inputs, has_order);
  const auto is_of_output = [&](const Mention& offer) {
    return !has_list || (offer.topic == Topic::output ? Prose(offer.before).offers(ordered).empty()
                                                      : prose.offers(ordered).empty());
  };
  Challenge freed = challenge;
  freed.comparison.mode = Mode::any_order;
  const bool does_task = null_answer_let_through(freed, cases).has_value();
  if (does_task && std::ranges::none_of(offers, is_of_output)) return;
  if (does_task || !has_items || challenge.comparison.mode != Mode::text ||
      std::ranges::none_of(offers, is_of_output))
    return add_doubt(selection, "the output in another order", "--set compare=any-order, or compare=text");
  challenge.comparison.mode = Mode::any_order;
  if (challenge.output.kind == Kind::list && challenge.output.item[0].kind == Kind::list)
    add_doubt(selection, "another order inside each item too", "--set checker=FILE, or compare=any-order");
}

/// Only quotes can show a space at the end of a line, so there it is meant.
bool shows_trailing_spaces(const CaseTable& table) {
  const auto has_one = [](const Value& value) {
    const auto* text = value.get<std::string>();
    return text != nullptr &&
           (text->ends_with(' ') || text->ends_with('\t') || text->find(" \n") != std::string::npos);
  };
  return table.output.kind == Kind::string && std::ranges::any_of(table.cases, [&](const TypedCase& typed) {
           return std::ranges::any_of(typed.outputs, has_one) ||
                  (quoted_start(typed.written).length > 0 && std::ranges::any_of(typed.inputs, has_one));
         });
}

/// The inputs must start at 0 or 1, and counting from the other must not turn each into its output.
bool may_be_terms(const CaseTable& table) {
  const auto lowest =
      std::ranges::min(table.cases, {}, [](const TypedCase& typed) { return typed.inputs[0].as_double(); });
  const auto is_off_by = [&](double step) {
    return std::ranges::all_of(table.cases, [&](const TypedCase& typed) {
      return typed.outputs[0].as_double() == typed.inputs[0].as_double().value_or(0) + step;
    });
  };
  return table.output.kind != Kind::list && (lowest.inputs[0] == Value(0) || lowest.inputs[0] == Value(1)) &&
         !is_off_by(lowest.inputs[0] == Value(0) ? 1 : -1);
}

void grant_sequence(Selection& selection, const Prose& prose, Challenge& challenge) {
  if (challenge.inputs.size() != 1 || challenge.inputs[0].type.kind != Kind::integer) return;
  const auto is_said = [&](const char* expression) {
    return !std::ranges::all_of(prose.mentions(expression), &Mention::is_denied);
  };
  const auto rules = prose.mentions(sequence_rules);
  // "The first n" is the task, and no liberty, if the cases show lists.
  const auto is_liberty = [&](const Mention& each) {
    return !each.is_denied && (contains(each.words, "sequence") ||
                               !(challenge.output.kind == Kind::list || challenge.output.multiline));
  };
  const bool has_rules = std::ranges::any_of(rules, is_liberty);
  if (std::ranges::any_of(rules, &Mention::is_denied) ||
      !(has_rules || (is_said(either_base) && is_said(R"(\bn\W*th\b|\bsequence\b)"))))
    return;
  challenge.is_sequence = may_be_terms(selection.table);
  if (!challenge.is_sequence && has_rules)
    add_doubt(selection, "the sequence rules", "--set sequence=true --set inputs.0.min=N, or sequence=false");
}

/// Liberties that no case can confirm.
void note_hints(Selection& selection, const Prose& prose, const Challenge& challenge,
                const Corrections& corrections) {
  const auto hint = [&](bool applies, const char* liberty, const char* expression,
                        const char* remedy = "--set checker=FILE, or compare=text") {
    if (applies && !prose.offers(expression).empty()) add_doubt(selection, liberty, remedy);
  };
  const bool has_integers =
      holds_integers(challenge.output) || std::ranges::any_of(challenge.inputs, holds_integers, &Input::type);
  const auto bases = prose.mentions(
      std::string(either_base) +
      R"(|\b(?:may|can|free to|allowed to|either)\b.*\b(?:0|1|zero|one)\W{1,2}(?:index|based))"
      R"(|\b(?:0|1|zero|one)\W{1,2}(?:index|based).*\b(?:allowed|fine|ok|acceptable|permitted|your choice)\b)");
  if (has_integers && !challenge.is_sequence && !corrections.touches("freedoms") &&
      !corrections.touches("sequence") && !std::ranges::all_of(bases, &Mention::is_denied))
    add_doubt(selection, "counting from 0 or from 1", "--set 'freedoms.indices=[NAME, ...]'");
  if (stated_mode(corrections) || challenge.comparison.is_of_outcomes()) return;

  const bool is_text = innermost(challenge.output).kind == Kind::string;
  const auto has_choice = [](const TypedCase& typed) { return typed.outputs.size() > 1; };
  hint(
      std::ranges::none_of(selection.table.cases, has_choice), "other outputs than it shows",
      R"(\b(?:any|one|multiple|several|many|other) (?:one )?(?:of the )?(?:valid|possible|correct) (?:output|solution|answer|result)|\bpossible (?:\w+ ){0,2}\w+:$|\bpossible (?:output|result)|\b(?:may|can|might) (?:vary|differ)\b|n\S{1,3} (?:be |necessarily )?unique)"
      R"(|\b(?:output|return|print|choose|pick) (?:either(?: of| one|\W*$)|any\b(?! (?:reasonable|convenient|consistent|distinct|false?y|truthy|other|extra|trailing|leading)))|tag:random|\b(?:output|return|print|generate|choose|pick)s? (?:an? )?(?:uniformly |pseudo-?)?random)");
  hint(
      !challenge.is_sequence, "any value for \"no result\"",
      R"(\b(?:or|otherwise|else|if|when)\b.*\b(?:false?y|(?:an?|any|some) (?:\w+ )?(?:consistent|distinct|constant|non-?\w+) (?:value|output)))");
  hint(
      is_text, "either letter case",
      R"(\b(?:upper|lower)\W?(?:case)? or (?:all |in )?(?:upper|lower)\W?case|\b(?:any|either) (?:letter )?case\b(?<!in any case)|case\W(?:insensitive|do(?:es)? ?n\S{1,3} matter))",
      "--set compare=case-insensitive, or compare=text");
  hint(
      is_text, "other characters than it shows",
      R"(\b(?:may|can|free to)\b.{0,30}\b(?:use|choose|replace|substitute|pick)\b.{0,50}\b(?:characters?|symbols?|chars?)\b)");
  hint(
      holds_integers(challenge.output), "another rounding",
      R"(\b(?:may|can|either)\b.{0,30}\b(?:round|floor|truncat)|\bround\w* (?:either way|up or down|down or up))");
}

}  // namespace

Comparison read_outcomes(Selection& selection, const Corrections& corrections) {
  CaseTable& table = selection.table;
  const Prose prose(selection.prose);
  const Values outputs = distinct_outputs(table);
  const std::optional<Mode> stated = stated_mode(corrections);
  if (stated == Mode::distinct && table.output.kind != Kind::boolean) table.output.values = outputs;
  if ((stated == Mode::decision || stated == Mode::truthy) && outputs.size() <= 2 &&
      !corrections.touches("output"))
    make_booleans(table, outputs);
  const YamlNode* sequence = corrections.value_of("sequence");
  if (stated || table.inputs.empty() || (sequence != nullptr && sequence->boolean())) return {};

  if (table.output.kind == Kind::boolean) {
    // Any two values would let the identity pass for "not".
    const bool is_of_boolean = table.inputs.size() == 1 && table.inputs[0].type.kind == Kind::boolean;
    const bool is_denied = std::ranges::any_of(
        prose.mentions(R"(\btruthy\W+(?:or |and )?false?y (?:values|outputs?))"), &Mention::is_denied);
    return {.mode = is_of_boolean || is_denied ? Mode::text : Mode::decision};
  }
  const std::size_t offered = outcomes_offered(prose);
  // `Prime` and `Not prime` may only name the outcomes, unless the question spells them out.
  const auto is_unasked_negation = [&](const Value& output) {
    const std::string text = lowercase(render_output(output, {}));
    return text.starts_with("not ") && !contains(selection.prose, text);
  };
  if (offered == 0 && outputs.size() == 2 && std::ranges::any_of(outputs, is_unasked_negation))
    add_doubt(selection, "an answer's own values for the outcomes",
              "--set compare=decision, or compare=text");
  if (offered == 0 || corrections.touches("output")) return {};
  const bool is_decision =
      !prose.offers(R"(\btruthy\b.*\bfalse?y\b|\bfalse?y\b.*\btruthy\b|decision-problem)").empty();
  if (is_decision && outputs.size() > 2 && (selection.is_sequence || table.output.kind != Kind::integer) &&
      prose.offers(R"(\b(?:list|array|each|every)\b.*\btruthy)").empty())
    table.notes.refuse(table.cases[0].lines,
                       "the question asks for truthy or falsy, and these outputs are neither",
                       "list inputs under `Truthy` and `Falsy`, or keep them with --set compare=text");
  if (selection.is_sequence || (table.output.kind != Kind::string && table.output.kind != Kind::integer))
    return {};
  const auto is_truth = [](const Value& value) {
    return truth_of_word(render_output(value, {})).has_value();
  };
  const bool are_named =
      offered == 2 && outputs.size() == 2 && !prose.offers(R"(\btruthy\b|decision-problem)").empty();
  if (are_named || (offered <= 2 && outputs.size() <= 2 && std::ranges::all_of(outputs, is_truth))) {
    make_booleans(table, outputs);
    return {.mode = Mode::decision};
  }
  if (offered != outputs.size() || offered < 2) return {};
  // Unless an outcome comes again, any answer that tells the inputs apart would pass.
  if (table.cases.size() == outputs.size()) {
    add_doubt(selection, "an answer's own values for the outcomes",
              "--set compare=distinct, or compare=text");
    return {};
  }
  table.output.values = outputs;
  return {.mode = Mode::distinct};
}

std::string grant_liberties(Selection& selection, const Corrections& corrections, Challenge& challenge,
                            std::span<Case> cases) {
  const Prose prose(selection.prose);
  const std::optional<Mode> stated = stated_mode(corrections);
  const bool is_of_outcomes = Comparison{.mode = stated.value_or(challenge.comparison.mode)}.is_of_outcomes();
  std::string phrase;
  if (!is_of_outcomes && stated != Mode::checker) {
    std::vector<std::string> written;
    for (const TypedCase& typed : selection.table.cases) written.push_back(typed.written);
    phrase = read_precision(challenge, cases, selection.prose, written);
    challenge.is_sequence = selection.is_sequence;
    if (!selection.is_sequence && !corrections.touches("sequence"))
      grant_sequence(selection, prose, challenge);
  }
  if (!is_of_outcomes && !stated) {
    constexpr const char* allows_spaces =
        R"(\b(?:may|can|allowed to)\b.*\btrailing\b.{0,30}space|\btrailing\b.{0,30}space.*\b(?:allowed|fine|ok|okay|optional|acceptable|permitted|ignored|matter))";
    if (shows_trailing_spaces(selection.table) && prose.offers(allows_spaces).empty())
      challenge.comparison.mode = Mode::exact;
    grant_any_order(selection, prose, challenge, cases);
  }
  note_hints(selection, prose, challenge, corrections);
  return phrase;
}

}  // namespace caddie::question
