#include <cmath>

#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/ranking.hpp"
#include "report/results_json.hpp"

namespace caddie::report {
namespace {

Value texts_to_json(const std::vector<std::string>& texts) {
  return Value::List(texts.begin(), texts.end());
}

Value seconds_to_json(double seconds) {
  return std::round(seconds * 1e6) / 1e6;
}

Value challenge_to_json(const JudgedChallenge& challenge) {
  Value::Object json{{"id", challenge.id},
                     {"title", challenge.title},
                     {"digest", challenge.digest},
                     {"scoring", name_of(challenge.scoring)},
                     {"drawing", name_of(challenge.drawing)},
                     {"warnings", texts_to_json(challenge.warnings)}};
  if (challenge.fresh) json.emplace_back("fresh", *challenge.fresh);
  if (const Edges& edges = challenge.edges; !edges.left_right.empty() || !edges.top_bottom.empty())
    json.emplace_back("edges",
                      Value::Object{{"left_right", edges.left_right}, {"top_bottom", edges.top_bottom}});
  return json;
}

Value named_input_to_json(const std::pair<std::string, std::string>& input) {
  return Value::Object{{"name", input.first}, {"text", input.second}};
}

}  // namespace

Value failure_to_json(const Failure& failure) {
  return Value::Object{{"case", failure.case_name},
                       {"index", failure.index},
                       {"verdict", name_of(failure.verdict)},
                       {"input", failure.input},
                       {"expected", failure.expected},
                       {"other_expected", texts_to_json(failure.other_expected)},
                       {"actual", failure.actual},
                       {"stderr", failure.error_tail},
                       {"note", failure.note},
                       {"replay", failure.replay},
                       {"gave", failure.gave},
                       {"printed", failure.printed},
                       {"inputs", list_to_json(failure.named_inputs, named_input_to_json)},
                       {"compare", name_of(failure.compared)},
                       {"needs_other_calls", failure.needs_other_calls},
                       {"cause", name_of(failure.cause)}};
}

Value result_to_json(const Result& result) {
  Value::Object json{{"challenge", result.challenge},
                     {"submission", result.submission},
                     {"author", result.author},
                     {"language", result.language},
                     {"language_name", result.language_name},
                     {"bytes", result.size.bytes},
                     {"exact_bytes", size_to_json(result.size.exact_bytes())},
                     {"chars", result.size.chars},
                     {"encoding", result.size.encoding},
                     {"size_notes", texts_to_json(result.size.notes)},
                     {"wrapper_bytes", result.wrapper_bytes},
                     {"flags", texts_to_json(result.flags)},
                     {"convention", result.convention},
                     {"inferred", texts_to_json(result.inferred)},
                     {"printed", result.printed},
                     {"verdict", name_of(result.verdict)},
                     {"expect", name_of(result.expect)},
                     {"message", result.message},
                     {"passed", result.passed},
                     {"total", result.total},
                     {"cpu_seconds", seconds_to_json(result.cpu_seconds)},
                     {"wall_seconds", seconds_to_json(result.wall_seconds)},
                     {"peak_memory_bytes", result.peak_memory_bytes},
                     {"source", result.source}};
  if (!result.header.empty()) json.emplace_back("header", result.header);
  if (!result.footer.empty()) json.emplace_back("footer", result.footer);
  if (result.wrapper_bytes > 0 && result.wrapped.bytes > 0) {
    json.emplace_back("wrapped_bytes", result.wrapped.bytes);
    json.emplace_back("wrapped_chars", result.wrapped.chars);
  }
  if (result.knows_called) json.emplace_back("called", result.called);
  if (result.call_is_assumed) json.emplace_back("call_is_assumed", true);
  if (!result.liberties.empty()) json.emplace_back("liberties", texts_to_json(result.liberties));
  if (result.cause != Cause::unknown) json.emplace_back("cause", name_of(result.cause));
  if (result.unchecked > 0) json.emplace_back("unchecked", result.unchecked);
  if (result.every_input > 0) json.emplace_back("every_input", result.every_input);
  if (result.reach) {
    json.emplace_back("reach",
                      Value::Object{{"largest", result.reach->largest}, {"stopped", result.reach->stopped}});
  }
  if (!result.failures.empty()) json.emplace_back("failure", failure_to_json(result.failures.front()));
  if (result.failures.size() > 1)
    json.emplace_back("failures", list_to_json(result.failures, failure_to_json));
  return json;
}

Value::Object run_to_json(const Run& run) {
  const Value seed =
      std::in_range<std::int64_t>(run.seed) ? Value(run.seed) : Value(BigInteger{std::to_string(run.seed)});
  Value::Object json{
      {"seed", seed}, {"fresh", run.fresh}, {"fresh_asked", run.fresh_asked}, {"sandbox", run.sandbox}};
  if (run.shard) {
    json.emplace_back("shard", Value::Object{{"index", run.shard->index}, {"count", run.shard->count}});
  }
  json.emplace_back("total_bytes", size_to_json(total_bytes(run).sizes[Scoring::bytes]));
  json.emplace_back("challenges", list_to_json(run.challenges, challenge_to_json));
  json.emplace_back("results", list_to_json(run.results, result_to_json));
  return json;
}

}  // namespace caddie::report
