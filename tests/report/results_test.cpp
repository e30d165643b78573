#include "model/json.hpp"
#include "report/merge.hpp"
#include "report/results_json.hpp"
#include "samples.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

Run load(const std::string& text) {
  const Scratch scratch;
  return report::load_results(scratch.write("r.json", text)).content.run;
}

std::string saved(const Run& run) {
  Value::Object json = report::run_to_json(run);
  json.emplace_back("schema", 1);
  return to_json(json);
}

report::ResultsFile file(const std::string& name, std::optional<Shard> shard,
                         std::vector<Result> results = {}, const std::string& challenge = "sum") {
  return {
      name,
      {{.seed = 7, .shard = shard, .challenges = {{challenge, "", "aa"}}, .results = std::move(results)}}};
}

std::string merge_refusal(const std::vector<report::ResultsFile>& files, report::MergeOptions options = {}) {
  return refusal([&] { report::merge_results(files, options); });
}

TEST(Results, SurviveBeingSavedAndLoaded) {
  Result result = filled_with("é\n\"");
  result.expect = Verdict::time_limit;
  result.size.chars = 5;
  result.size.bytes = 3;
  result.size.spare = 0.5;
  result.wrapper_bytes = 6;
  result.peak_memory_bytes = 7;
  result.cpu_seconds = 0.25;
  result.wall_seconds = 2;
  const caddie::Run run{
      UINT64_MAX, 100, false, Shard{2, 3}, {{"sum", "Sum", "aa", Scoring::chars, Drawing::hexagons}},
      {result}};
  const caddie::Run loaded = load(saved(run));
  EXPECT_EQ(saved(loaded), saved(run));
  EXPECT_EQ(loaded.seed, UINT64_MAX);
  EXPECT_EQ(loaded.results.at(0).size.exact_bytes(), 2.5);
  EXPECT_EQ(loaded.results.at(0).failures.at(1).actual, "xé\n\"");
}

TEST(Results, NameTheFirstFailureAndListSeveral) {
  const Result good = accepted("a", "x", 1);
  EXPECT_EQ(report::result_to_json(good).find("failure"), nullptr);
  const Value one = report::result_to_json(rejected(good));
  EXPECT_EQ(*one.find("failure")->find("case"), Value("edge/one"));
  EXPECT_EQ(one.find("failures"), nullptr);
  EXPECT_EQ(report::result_to_json(filled_with("t")).find("failures")->get<Value::List>()->size(), 2);
}

TEST(Results, NeedOnlyTheBasicMembersHoweverSaved) {
  const caddie::Run run = load(
      "\xEF\xBB\xBF{\"schema\": 1, \"results\": [\r\n"
      R"({"challenge": "sum", "submission": "d/a.x", "bytes": 4, "verdict": "time-limit", "failure": {"case": "c"}}]})"
      "\r\n\r\n");
  EXPECT_EQ(run.challenges.at(0).id, "sum");
  EXPECT_EQ(run.results.at(0).author, "a");
  EXPECT_EQ(run.results.at(0).size.chars, 4);
  EXPECT_EQ(run.results.at(0).size.exact_bytes(), 4);
  EXPECT_EQ(run.results.at(0).failures.at(0).verdict, Verdict::time_limit);
}

TEST(Results, WrongFilesAreRefusedWithTheCause) {
  const std::string start = R"({"schema": 1, "results": [{"challenge": "c", "submission": "s", )";
  const std::vector<std::pair<std::string, std::string>> files{
      {" \n", "r.json: the file is empty"},
      {"{\n\"schema\": 1,\n", "r.json:"},
      {"[]", "must be an object"},
      {R"({"schema": 2, "results": []})", "schema must be 1"},
      {R"({"schema": 1, "findings": []})", "results is missing"},
      {R"({"schema": 1, "results": {}})", "results must be a list"},
      {R"({"schema": 1, "results": [], "shard": {"index": 3, "count": 2}})", "shard.index must be"},
      {start + R"("bytes": 1}]})", "results[0].verdict is missing"},
      {start + R"("bytes": -1, "verdict": "accepted"}]})", "results[0].bytes must be a whole number"},
      {start + R"("bytes": "1", "verdict": "accepted"}]})", "results[0].bytes must be a whole number"},
      {start + R"("bytes": 3, "exact_bytes": 2, "verdict": "accepted"}]})", "exact_bytes must round up"},
      {start + R"("bytes": 1, "verdict": "acepted"}]})", R"(did you mean "accepted")"},
      {start + R"("bytes": 1, "verdict": "accepted", "flags": [1]}]})", "flags must be a list of strings"},
  };
  for (const auto& entry : files) EXPECT_THAT(refusal([&] { load(entry.first); }), HasSubstr(entry.second));
}

TEST(Merge, JoinsShardsInOneOrder) {
  const auto one = file("1", Shard{1, 2}, {accepted("b", "x", 1)});
  const auto two = file("2", Shard{2, 2}, {accepted("a", "x", 2)});
  const report::Archive merged = report::merge_results({one, two}, {});
  EXPECT_EQ(merged.run.results.size(), 2);
  EXPECT_FALSE(merged.run.shard);
  EXPECT_THAT(merged.caveats, ElementsAre());
  EXPECT_EQ(saved(merged.run), saved(report::merge_results({two, one}, {}).run));
}

TEST(Merge, NamesMissingAndRepeatedShards) {
  const auto second = file("b.json", Shard{2, 3});
  EXPECT_THAT(merge_refusal({second}), HasSubstr("missing shards 1/3, 3/3"));
  EXPECT_THAT(merge_refusal({file("a", Shard{1, 2'000'000'000})}), HasSubstr("and 1999999979 more"));
  EXPECT_THAT(report::merge_results({second}, {.allow_partial = true}).caveats,
              ElementsAre(HasSubstr("1/3, 3/3")));
  EXPECT_THAT(merge_refusal({second, file("c.json", Shard{2, 3})}, {true, true}),
              HasSubstr("shard 2/3 is repeated: it is in both b.json and c.json"));
  EXPECT_THAT(
      merge_refusal({file("a", Shard{1, 2}), file("b", Shard{2, 2}), file("c", Shard{1, 2}, {}, "max")}),
      HasSubstr("missing shard 2/2 of max"));
}

TEST(Merge, MixesSeedsAndCorporaOnlyWhenAsked) {
  auto base = file("a.json", {});
  std::vector others(3, file("b.json", {}));
  others[0].content.run.seed = 8;
  EXPECT_TRUE(report::merge_results({base, others[0]}, {}).caveats.empty()) << "neither has a fresh case";
  base.content.run.fresh = others[0].content.run.fresh = 100;
  others[1].content.run.fresh_asked = 5;
  others[2].content.run.challenges[0].digest = "bb";
  for (const auto& other : others) {
    EXPECT_THAT(merge_refusal({base, other}), AllOf(HasSubstr("in a.json"), HasSubstr("--allow-mixed")));
    EXPECT_THAT(report::merge_results({base, other}, {.allow_mixed = true}).caveats,
                ElementsAre(HasSubstr("Mixed")));
  }
}

TEST(Merge, TheLastResultForAnAnswerStands) {
  const Result good = accepted("a", "x", 1);
  Result bad = rejected(good);
  bad.submission = "./" + bad.submission;
  EXPECT_THAT(report::merge_results({file("1", {}, {good}), file("2", {}, {good})}, {}).caveats,
              ElementsAre());
  const report::Archive merged = report::merge_results({file("1", {}, {good}), file("2", {}, {bad})}, {});
  ASSERT_EQ(merged.run.results.size(), 1);
  EXPECT_EQ(merged.run.results[0].verdict, Verdict::wrong_answer);
  EXPECT_THAT(merged.caveats, ElementsAre(HasSubstr("later file")));
}

TEST(Merge, WarnsOfResultsMadeWithoutTheSandbox) {
  auto bare = file("1", {});
  bare.content.run.sandbox = false;
  EXPECT_THAT(report::merge_results({bare, file("2", {})}, {}).caveats,
              ElementsAre(HasSubstr("without the sandbox")));
}

TEST(Results, KeepWhatIsKnownOfTheCallAndClaimNoMore) {
  Result result = filled_with("t");
  result.called = false;
  result.failures[0].needs_other_calls = true;
  result.failures[0].compared = Comparison::Mode::floats;
  const Result loaded = load(saved({.results = {result}})).results.at(0);
  EXPECT_TRUE(loaded.fits_no_call());
  EXPECT_THAT(loaded.inferred, ElementsAre("t"));
  const Failure& failure = loaded.failures.at(0);
  EXPECT_EQ(loaded.printed + failure.gave + failure.printed + failure.named_inputs.at(1).second, "tyttt");
  EXPECT_TRUE(failure.needs_other_calls);
  EXPECT_EQ(failure.compared, Comparison::Mode::floats);

  const caddie::Run older = load(R"({"schema": 1, "results": [
      {"challenge": "c", "submission": "a", "bytes": 1, "verdict": "accepted"},
      {"challenge": "c", "submission": "b", "bytes": 1, "verdict": "wrong-answer", "failure": {}}]})");
  EXPECT_EQ(*report::result_to_json(older.results.at(0)).find("called"), Value(true));
  EXPECT_FALSE(older.results.at(1).fits_no_call());
  EXPECT_EQ(report::result_to_json(older.results.at(1)).find("called"), nullptr);
}

TEST(Results, HiddenCodeIsInNoMember) {
  caddie::Run run{.results = {rejected(accepted("a", "x", 1), Verdict::runtime_error)}};
  Result& result = run.results[0];
  result.called = false;
  result.convention = result.message = result.printed = "secret";
  result.failures[0].gave = result.failures[0].printed = "secret";
  result.inferred = {"secret"};
  report::hide_code(run);
  EXPECT_THAT(saved(run), Not(HasSubstr("secret")));
  EXPECT_TRUE(result.fits_no_call());
}

TEST(Merge, JoinsChallengesWithAndWithoutFreshCasesAndKeepsTheirWarnings) {
  auto with = file("a", {});
  auto without = file("b", {}, {}, "max");
  with.content.run.fresh = with.content.run.fresh_asked = without.content.run.fresh_asked = 100;
  without.content.run.challenges[0].warnings = {"too few"};
  const report::Archive merged = report::merge_results({with, without}, {});
  EXPECT_EQ(merged.run.fresh, 100);
  EXPECT_THAT(merged.caveats, ElementsAre("max: too few"));
}

}  // namespace
}  // namespace caddie::testing
