#include <fmt/core.h>

#include "base/text.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

class Tasks : public ::testing::Test {
 protected:
  Tasks() {
    scratch_.write("tasks/flip.json", R"({
      "train": [{"input": [[1, 2], [3, 4]], "output": [[3, 4], [1, 2]]}, {"input": [[5]], "output": [[5]]}],
      "test": [{"input": [[0], [7]], "output": [[7], [0]]}, {"input": [[8]]}],
      "arc-gen": [{"input": [[1], [2], [9]], "output": [[9], [2], [1]]}]})");
    scratch_.write("tasks/top.json", R"({"train": [{"input": [[1], [2]], "output": [[1]]},
                                                   {"input": [[3, 4]], "output": [[3, 4]]}]})");
    scratch_.write("ann/flip.py", "p=lambda g:g[::-1]");
    scratch_.write("ann/top.py", "p=lambda g:[g[0]]+[]");
    scratch_.write("ann/top.txt", "notes");
    scratch_.write("bob/solutions/top.py", "p=lambda g:g[:1]");
    scratch_.write("same.py", "p=lambda g:g");
  }

  Finished caddie(const std::vector<std::string>& arguments, const std::string& input = {}) const {
    return run_caddie(arguments, input, scratch_.path());
  }
  Finished judge(const std::string& player, const std::string& format) const {
    return caddie({"judge", "--cases", "tasks", "--submissions", player, "--format", format});
  }

  Scratch scratch_;
};

TEST_F(Tasks, AFolderOfAnswersGivesItsTotalAndWhatWasLeftOut) {
  const Finished ann = judge("ann", "text");
  EXPECT_EQ(ann.status, 0) << ann.out << ann.err;
  EXPECT_THAT(ann.out, AllOf(HasSubstr("Total: 38 bytes"), HasSubstr("2 answers: 2 accepted"),
                             HasSubstr("flip: left out, having no output: test/2")));
  EXPECT_THAT(judge("bob/solutions", "text").err, HasSubstr("no answer to 1 task"));
  scratch_.write("tasks/top.json", "");
  EXPECT_THAT(judge("ann", "text").err, HasSubstr("ann/top.py is not judged: tasks/top.json does not start"));
}

TEST_F(Tasks, TheReportOfSeveralPlayersGivesTheShortestOfEach) {
  scratch_.write("ann.json", judge("ann", "json").out);
  scratch_.write("bob.json", judge("bob/solutions", "json").out);
  EXPECT_THAT(caddie({"report", "ann.json", "bob.json"}).out,
              HasSubstr("Shortest answers\n"
                        "  challenge  bytes  by   ann  bob\n"
                        "  flip          18  ann   18    -\n"
                        "  top           16  bob   20   16\n"
                        "  Total: 34 bytes, by the shortest accepted answer to each of 2 challenges.\n"));
  const Value json = caddie({"report", "ann.json", "bob.json", "--format", "json"}).json();
  EXPECT_EQ(pick(json, "shortest/bytes"), "34");
  EXPECT_EQ(pick(json, "shortest/answers/1/authors/0"), "bob");
}

TEST_F(Tasks, HundredsOfThemTakeALineEachInAReport) {
  std::vector<std::string> results;
  results.reserve(400);
  for (int task = 0; task < 400; ++task) {
    results.push_back(fmt::format(
        R"({{"challenge": "t{}", "submission": "a.py", "bytes": 3, "verdict": "accepted"}})", task));
  }
  const Finished report = caddie({"report", "-", "--html", "page.html"},
                                 R"({"schema": 1, "results": [)" + join(results, ",") + "]}");
  EXPECT_THAT(report.out, HasSubstr("Total: 1200 bytes"));
  EXPECT_LT(split_lines(report.out).size(), 420);
  EXPECT_THAT(scratch_.read("page.html"), HasSubstr("Shortest answers</a></div>"));
}

TEST_F(Tasks, GridsAreDrawnByShowRunAndJudge) {
  EXPECT_THAT(caddie({"show", "flip", "--cases", "tasks"}).out, HasSubstr("1 2     3 4\n3 4     1 2\n"));
  EXPECT_THAT(caddie({"run", "tasks/flip.json", "same.py"}, "[[0], [7]]").out,
              HasSubstr("gave      0*\n          7*\nexpected  7\n          0\n"));
  const Finished judged = caddie({"judge", "tasks/flip.json", "same.py", "--tier", "arc-gen"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.out, AllOf(HasSubstr("wrong-answer on arc-gen/1"), HasSubstr("9*         1*")));
}

TEST_F(Tasks, AnImportedFolderJudgesAlikeAndAFaultyFileLeavesNone) {
  scratch_.write("bad.json", "{\"train\":\n[7]}");
  const Finished refused = caddie({"import", "arc", "tasks/top.json", "bad.json", "--out", "cases"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("bad.json:2: expected a case"));
  EXPECT_FALSE(std::filesystem::exists(scratch_ / "cases/top"));

  EXPECT_THAT(caddie({"import", "arc", "tasks", "--out", "cases"}).out, HasSubstr("Wrote 6 cases"));
  const Value judged = caddie({"judge", "--submissions", "ann", "--format", "json"}).json();
  EXPECT_EQ(pick(judged, "results/0/passed"), "4");
  EXPECT_EQ(pick(judged, "results/0/author"), "ann");
  EXPECT_EQ(pick(judged, "total_bytes"), "38");
}

}  // namespace
}  // namespace caddie::testing
