#include <climits>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "model/json.hpp"
#include "report/json_fields.hpp"
#include "report/results_json.hpp"

namespace caddie::report {
namespace {

Failure read_failure(const JsonFields& fields, Verdict of_answer) {
  Failure failure{.index = fields.whole("index"),
                  .verdict = fields.named("verdict", of_answer),
                  .case_name = fields.text("case"),
                  .input = fields.text("input"),
                  .expected = fields.text("expected"),
                  .actual = fields.text("actual"),
                  .error_tail = fields.text("stderr"),
                  .note = fields.text("note"),
                  .replay = fields.text("replay"),
                  .gave = fields.text("gave"),
                  .printed = fields.text("printed"),
                  .needs_other_calls = fields.truth("needs_other_calls", false),
                  .compared = fields.named("compare", Comparison::Mode::text),
                  .other_expected = fields.texts("other_expected"),
                  .cause = fields.named("cause", Cause::unknown)};
  for (const auto& input : fields.objects("inputs"))
    failure.named_inputs.emplace_back(input.text("name"), input.text("text"));
  return failure;
}

Result read_result(const JsonFields& fields) {
  fields.require({"verdict", "challenge", "submission", "bytes"});
  Result result;
  result.challenge = fields.text("challenge");
  result.submission = fields.text("submission");
  result.author = fields.text("author", std::filesystem::path(result.submission).stem());
  result.language = fields.text("language");
  result.language_name = fields.text("language_name", result.language);
  result.source = fields.text("source");
  result.flags = fields.texts("flags");
  result.size.bytes = fields.whole("bytes");
  const auto bytes = static_cast<double>(result.size.bytes);
  const double exact = fields.number("exact_bytes", bytes);
  if (exact < 0 || std::ceil(exact) != bytes) fields.refuse("exact_bytes", R"(must round up to "bytes")");
  result.size.spare = bytes - exact;
  result.size.chars = fields.whole("chars", result.size.bytes);
  result.size.encoding = fields.text("encoding", result.size.encoding);
  result.size.notes = fields.texts("size_notes");
  result.wrapper_bytes = fields.whole("wrapper_bytes");
  result.header = fields.text("header");
  result.footer = fields.text("footer");
  result.wrapped = {fields.whole("wrapped_bytes"), fields.whole("wrapped_chars")};
  result.convention = fields.text("convention");
  result.verdict = fields.named("verdict", result.verdict);
  result.called = fields.truth("called", result.verdict == Verdict::accepted);
  result.knows_called = result.called || fields.has("called");
  result.call_is_assumed = fields.truth("call_is_assumed", false);
  result.liberties = fields.texts("liberties");
  result.cause = fields.named("cause", Cause::unknown);
  result.unchecked = fields.whole("unchecked");
  result.inferred = fields.texts("inferred");
  result.printed = fields.text("printed");
  result.expect = fields.named("expect", result.expect);
  result.message = fields.text("message");
  result.passed = fields.whole("passed");
  result.total = fields.whole("total");
  result.every_input = fields.whole("every_input");
  result.cpu_seconds = fields.seconds("cpu_seconds");
  result.wall_seconds = fields.seconds("wall_seconds");
  result.peak_memory_bytes = fields.whole("peak_memory_bytes");
  if (const auto reach = fields.object("reach")) {
    result.reach = Reach{reach->text("largest"), reach->text("stopped")};
  }
  for (const auto& failure : fields.objects("failures")) {
    result.failures.push_back(read_failure(failure, result.verdict));
  }
  if (const auto first = fields.object("failure"); first && result.failures.empty()) {
    result.failures.push_back(read_failure(*first, result.verdict));
  }
  return result;
}

JudgedChallenge read_challenge(const JsonFields& fields) {
  fields.require({"id"});
  const auto edges = fields.object("edges");
  return {fields.text("id"),
          fields.text("title", fields.text("id")),
          fields.text("digest"),
          fields.named("scoring", Scoring::bytes),
          fields.named("drawing", Drawing::squares),
          fields.has("fresh") ? std::optional(fields.whole("fresh")) : std::nullopt,
          fields.texts("warnings"),
          edges ? Edges{edges->text("left_right"), edges->text("top_bottom")} : Edges()};
}

Shard read_shard(const JsonFields& fields) {
  const Shard shard{static_cast<int>(fields.whole("index", 0, INT_MAX)),
                    static_cast<int>(fields.whole("count", 0, INT_MAX))};
  if (shard.index < 1 || shard.index > shard.count) fields.refuse("index", "must be from 1 to shard.count");
  return shard;
}

}  // namespace

Result result_from_json(const Value& json, const Location& where) {
  return read_result(JsonFields(json, where));
}

Run run_from_json(const Value& json, const Location& where) {
  const JsonFields fields(json, where);
  fields.require({"schema"});
  if (fields.whole("schema") != 1) fields.refuse("schema", "must be 1, the only one that this version reads");
  fields.require({"results"});

  Run run;
  run.seed = fields.whole("seed", 0, UINT64_MAX);
  run.fresh = fields.whole("fresh");
  // Older files have only `fresh`, and there it is what was asked for.
  run.fresh_asked = fields.whole("fresh_asked", run.fresh);
  run.sandbox = fields.truth("sandbox", true);
  if (const auto shard = fields.object("shard")) run.shard = read_shard(*shard);
  std::set<std::string> listed;
  for (const auto& entry : fields.objects("challenges")) {
    run.challenges.push_back(read_challenge(entry));
    if (!listed.insert(run.challenges.back().id).second) entry.refuse("id", "is listed twice");
  }
  for (const auto& entry : fields.objects("results")) {
    const std::string& id = run.results.emplace_back(read_result(entry)).challenge;
    if (listed.insert(id).second) run.challenges.push_back({.id = id, .title = id});
  }
  return run;
}

Value load_json(const std::filesystem::path& path) {
  const Location where{path.string()};
  const std::string text = read_file(path, max_results_bytes);
  if (trim(without_bom(text)).empty()) {
    throw InputError(where, "the file is empty; did the `caddie judge` that wrote it finish?");
  }
  return parse_json(without_bom(text), where);
}

}  // namespace caddie::report
