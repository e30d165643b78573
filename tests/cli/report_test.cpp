#include "base/files.hpp"
#include "model/json.hpp"
#include "report/results_json.hpp"
#include "report/samples.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

class Report : public ::testing::Test {
 protected:
  std::string save(const std::string& name, const caddie::Run& run) const {
    Value::Object json = report::run_to_json(run);
    json.emplace_back("schema", 1);
    return scratch_.write(name, to_json(json));
  }

  Scratch scratch_;
};

TEST_F(Report, RanksShardsAndReadsItsOwnOutput) {
  Result wrapped = accepted("b", "y", 10);
  wrapped.wrapper_bytes = 40;
  const auto one = save("1.json", {.seed = 7, .shard = Shard{1, 2}, .results = {accepted("a", "x", 20)}});
  const auto two = save("2.json", {.seed = 7, .shard = Shard{2, 2}, .results = {wrapped}});
  EXPECT_EQ(run_caddie({"report", one, two, "--trust-wrappers"}).out,
            "sum\n"
            "  rank     bytes  author  language  in language  points  answer\n"
            "     1  (+40) 10  b       y                   1    1000  b10.y\n"
            "     2        20  a       x                   1     875  a20.x\n"
            "  +N: the answer has an uncounted header or footer of N bytes.\n\n"
            "Standings\n"
            "  rank  author  points  solved\n"
            "     1  b         1000       1\n"
            "     2  a          875       1\n\n"
            "2 answers: 2 accepted. No fresh cases; seed 7.\n");

  const Finished partial = run_caddie({"report", two, "--allow-partial", "--format", "json"});
  EXPECT_EQ(pick(partial.json(), "results/0/bytes"), "10");
  EXPECT_EQ(pick(partial.json(), "rankings/0/entries/0/points"), "1000");
  EXPECT_THAT(pick(partial.json(), "caveats/0"), HasSubstr("shard 1/2"));
  EXPECT_EQ(run_caddie({"report", "-", "--format", "json"}, partial.out).out, partial.out);
}

TEST_F(Report, LetsNoWrapperWinUnlessItIsTrusted) {
  scratch_.write("twice/challenge.yaml", "cases: [{input: a, output: aa}, {input: é, output: éé}]");
  const auto honest = scratch_.write("honest.py", "print(input()*2)");
  const auto hiding = scratch_.write("hiding.py", "1");
  scratch_.write("hiding.py.yaml", "{header: print(input()*2), footer: '#<é>'}");
  const auto results = scratch_.write(
      "results.json", run_caddie({"judge", scratch_ / "twice", honest, hiding, "--format", "json"}).out);
  const auto ranked = [&](std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"report", results, "--format", "json", "--html", scratch_ / "page.html"});
    const Value json = run_caddie(options).json();
    return pick(json, "rankings/0/entries/0/author") + ' ' + pick(json, "rankings/0/entries/1/size");
  };
  EXPECT_EQ(ranked({"--trust-wrappers"}), "hiding 16");
  EXPECT_EQ(ranked({"--by", "chars"}), "honest 23");
  EXPECT_EQ(ranked({}), "honest 24");
  EXPECT_THAT(scratch_.read("page.html"), HasSubstr("#&#60;é&#62;"));
  EXPECT_EQ(ranked({"--hide-code"}), "honest 24");
  EXPECT_THAT(scratch_.read("page.html"), ::testing::Not(HasSubstr("input()")));
  EXPECT_THAT(run_caddie({"report", results}).out, HasSubstr("(with 23) 24"));
  EXPECT_THAT(run_caddie({"judge", scratch_ / "twice", hiding, "--format", "markdown"}).out,
              HasSubstr("Header:\n\n```python\nprint(input()*2)\n```"));
}

TEST_F(Report, RefusesWithStatus2AndWritesNothing) {
  const auto shard = save("1.json", {.seed = 7, .fresh = 100, .shard = Shard{1, 2}});
  const auto other = save("2.json", {.seed = 8, .fresh = 100, .shard = Shard{2, 2}});
  const std::vector<std::pair<std::vector<std::string>, std::string>> refused{
      {{shard}, "missing shard 2/2"},          {{shard, shard}, "shard 1/2 is repeated"},
      {{shard, other}, "different seeds"},     {{shard, "--by", "char"}, R"(did you mean "chars")"},
      {{scratch_ / "none.json"}, "none.json"},
  };
  for (auto [arguments, cause] : refused) {
    arguments.insert(arguments.begin(), {"report", "--html", scratch_ / "page.html"});
    const Finished finished = run_caddie(arguments);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(scratch_ / "page.html"));
  }
  EXPECT_THAT(run_caddie({"report", "--html", shard, other}).err, HasSubstr("seems to be a results file"));
  const std::string renamed = scratch_.write("results.txt", "{}");
  EXPECT_THAT(run_caddie({"report", renamed, "--html", renamed}).err,
              HasSubstr("seems to be a results file"));
  EXPECT_EQ(run_caddie({"report", shard, other, "--allow-mixed"}).status, 0);
}

TEST_F(Report, ShowsWhatARejudgeChanged) {
  const auto before = save("old.json", {.seed = 1, .results = {accepted("a", "x", 5)}});
  const auto after = save("new.json", {.seed = 2, .results = {rejected(accepted("a", "x", 5))}});
  const Finished finished = run_caddie({"report", after, "--baseline", before});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out,
              HasSubstr("broken  sum        a5.x    accepted, 5 bytes, rank 1  wrong-answer, 5 bytes"));
  EXPECT_EQ(run_caddie({"report", after, "--check"}).status, 1);
  EXPECT_EQ(run_caddie({"report", before, "--check"}).status, 0);
}

TEST_F(Report, HideCodeKeepsItOutOfEveryFormat) {
  Result result = rejected(accepted("a", "x", 5));
  Failure& failure = result.failures[0];
  result.source = result.message = result.convention = "SECRET";
  failure.actual = failure.error_tail = failure.note = "SECRET";
  result.flags = result.size.notes = {"SECRET"};
  result.failures.push_back(result.failures[0]);
  const auto file = save("r.json", {.results = {result}});
  for (const char* format : {"json", "markdown", "junit"}) {
    std::vector<std::string> arguments{"report", file, "--html", scratch_ / "page.html", "--format", format};
    EXPECT_THAT(run_caddie(arguments).out, HasSubstr("SECRET"));
    EXPECT_THAT(scratch_.read("page.html"), HasSubstr("SECRET"));
    arguments.emplace_back("--hide-code");
    EXPECT_THAT(run_caddie(arguments).out, AllOf(HasSubstr("edge/one"), Not(HasSubstr("SECRET"))));
    EXPECT_THAT(scratch_.read("page.html"), AllOf(HasSubstr("edge/one"), Not(HasSubstr("SECRET"))));
  }
}

TEST_F(Report, JunitParsesWhateverTheAnswersHold) {
  Result foreseen = rejected(accepted("b", "x", 1));
  foreseen.expect = Verdict::wrong_answer;
  const auto file = save("r.json", {.results = {accepted("a", "x", 1), foreseen, filled_with(hostile),
                                                rejected(accepted("c", "x", 1), Verdict::unavailable),
                                                rejected(accepted("d", "x", 1), Verdict::judge_error)}});
  const Finished parsed = run_program({"python3", "-c", R"(
import sys, xml.etree.ElementTree as tree
root = tree.parse(sys.stdin.buffer).getroot()
print(*(root.get(key) for key in ("tests", "failures", "errors", "skipped")))
print(*(case[0].tag for case in root.iter("testcase")))
)"},
                                      run_caddie({"report", file, "--format", "junit"}).out);
  EXPECT_EQ(parsed.out, "5 1 1 1\nfailure system-out system-out skipped error\n") << parsed.err;
}

TEST_F(Report, ThePullRequestScriptOfTheGuideLetsTheHostDecide) {
  const std::string guide = read_file("docs/guides/hosting.md", mebibyte);
  const auto start = guide.find("#!/bin/bash");
  scratch_.write("check", guide.substr(start, guide.find("```", start) - start));
  const Finished finished = run_program({"bash", "-ec", R"(
export PATH=$0:$PATH TMPDIR=$PWD HOME=$PWD
commit() { git add -A; git -c user.name=test -c user.email=test@localhost commit -qm test; }
mkdir -p origin/{cases,submissions}/repeat; cd origin; git init -q
echo 'cases: [{input: a, output: a}]' > cases/repeat/challenge.yaml
echo false > submissions/repeat/untouched.sh
commit; git branch target; git checkout -qb request
echo 'cases: [{input: a, output: b}]' > cases/repeat/challenge.yaml
echo 'echo b' > 'submissions/repeat/a cheat.sh'
echo 'expect: wrong-answer' > 'submissions/repeat/a cheat.sh.yaml'
echo cat > submissions/repeat/right.sh
commit; git update-ref refs/pull/1/head HEAD
git checkout -q target; echo cat > submissions/repeat/later.sh; commit
git clone -q --depth 1 "file://$PWD" ../host
cd ../host; bash ../check 1
)",
                                         caddie_path().parent_path()},
                                        "", scratch_.path());
  EXPECT_EQ(finished.status, 1) << finished.err;
  EXPECT_THAT(finished.out, HasSubstr("2 answers: 1 accepted, 1 wrong-answer."));
  EXPECT_THAT(finished.out, HasSubstr("| `right` |"));
}

}  // namespace
}  // namespace caddie::testing
