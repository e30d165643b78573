#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {
namespace fs = std::filesystem;

class KattisImport : public ::testing::Test {
 protected:
  void package(const std::string& problem, const std::string& answer = "3\n") {
    scratch.write("p/problem.yaml", problem);
    scratch.write("p/data/sample/1.in", "1 2\n");
    scratch.write("p/data/sample/1.ans", answer);
  }

  Finished import() {
    fs::remove_all(scratch / "made");
    return run_caddie({"import", "kattis", "p", "--out", "made"}, "", scratch.path());
  }

  std::string verdict(const std::string& code) {
    const Finished run =
        run_caddie({"judge", scratch / "made", scratch.write("a.py", code), "--format=json"});
    return pick(run.json(), "results/0/verdict");
  }

  Scratch scratch;
};

TEST_F(KattisImport, ReadsALegacyPackage) {
  package("source: A contest\nvalidation: custom\nvalidator_flags: 1\nlimits: {memory: 512}\n");
  scratch.write("p/.timelimit", "2\n");
  scratch.write("p/problem_statement/problem.tex",
                "\\problemname{Near sum}\nAdd.\n\\section*{Input}\nTwo numbers.\n");
  scratch.write("p/data/secret/big/1.in", "40 50\n");
  scratch.write("p/data/secret/big/1.ans", "90\n");
  scratch.write("p/input_format_validators/check.ctd", "EOF");
  scratch.write("p/input_format_validators/check.py",
                "import re;exit(43-bool(re.fullmatch('[0-9]+ [0-9]+',input())))");
  scratch.write("p/output_validators/near/codes.h", "enum { right = 42, wrong };");
  scratch.write("p/output_validators/near/near.c", R"(#include <stdio.h>
#include <stdlib.h>
#include "codes.h"
int main(int count, char** words) {
  int wanted, found;
  fscanf(fopen(words[2], "r"), "%d", &wanted);
  return scanf("%d", &found) == 1 && abs(found - wanted) <= atoi(words[4]) ? right : wrong;
})");
  scratch.write("p/submissions/accepted/sum.py", "print(sum(map(int,input().split())))");
  scratch.write("p/submissions/accepted/Sum.kt", "");
  scratch.write("p/submissions/wrong_answer/three.py", "print(3)");
  scratch.write("p/submissions/run_time_error/crash.py", "1/0");
  EXPECT_THAT(import().out,
              AllOf(HasSubstr("2 cases and 3 submissions"), HasSubstr("check.ctd"), HasSubstr("Sum.kt")));
  EXPECT_THAT(scratch.read("made/challenge.yaml"), AllOf(HasSubstr("title: Near sum"), HasSubstr("A contest"),
                                                         HasSubstr("{time: 2, memory: 512}")));
  EXPECT_THAT(scratch.read("made/statement.md"), HasSubstr("## Input"));
  const Finished validated = run_caddie({"validate", scratch / "made"});
  EXPECT_EQ(validated.status, 0) << validated.out << validated.err;
  EXPECT_EQ(verdict("print(sum(map(int,input().split()))+1)"), "accepted");
  EXPECT_EQ(verdict("print(sum(map(int,input().split()))+2)"), "wrong-answer");
}

TEST_F(KattisImport, JudgesAsTheDefaultValidatorDoes) {
  struct Row {
    std::string flags, answer, right, wrong;
  };
  const std::vector<Row> rows{
      {"", "1 2", " 1\\n2", "1 2.0"},
      {"", "Yes 2", "YES\\n2", "Yes"},
      {"case_sensitive", "Yes 2", "Yes  2", "yes 2"},
      {"case_sensitive, space_change_sensitive", "a  b", "a  b", "a b"},
      {"space_change_sensitive", "a  b", "A  B", "a b"},
      {"float_tolerance, '0.01'", "100", "100.9", "101.1"},
      {"float_absolute_tolerance, 1e-2", "100", "1.00009e2", "100.9"},
      {"float_relative_tolerance, '0.01'", "0.1 x", "0.1009 X", "0.105 x"},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(row.flags + ": " + row.answer);
    package("problem_format_version: 2025-09\nname: {sv: Ja, en: 'Yes'}\n", row.answer + "\n");
    scratch.write("p/data/sample/test_group.yaml", "output_validator_args: [" + row.flags + "]");
    ASSERT_EQ(import().status, 0);
    EXPECT_EQ(verdict("print('" + row.right + "')"), "accepted");
    EXPECT_EQ(verdict("print('" + row.wrong + "')"), "wrong-answer");
  }
}

TEST_F(KattisImport, ReadsAPlainFolderHoweverItWasSaved) {
  scratch.write("p/a.IN", "\uFEFF 1\r\n\r\n2");
  scratch.write("p/a.OUT", "6\r\n");
  scratch.write("p/sample/..$(x) y.in", "\n");
  scratch.write("p/sample/..$(x) y.ans", "unread");
  scratch.write("p/sample/$(x) y.in", "\n");
  scratch.write("p/sample/$(x) y.ans", "1");
  EXPECT_THAT(import().out, HasSubstr("2 cases"));
  EXPECT_THAT(scratch.read("made/secret.yaml"), HasSubstr("name: sample-x-y"));
  EXPECT_EQ(verdict("print(len(open(0).read()))"), "accepted");
}

TEST_F(KattisImport, RefusesWhatItCannotJudge) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"type: [interactive]", "problem.yaml:1: the problem is interactive"},
      {"validation: custom", "holds no program"},
      {"name: a\nvalidator_flags: case-sensitive", "problem.yaml:2: unknown validator flag"},
      {"validator_flags: float_tolerance", "needs a number"},
      {"limits: {memory: lots}", "lots"},
  };
  for (const auto& [problem, message] : rows) {
    package(problem);
    const Finished run = import();
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(message));
    EXPECT_FALSE(fs::exists(scratch / "made"));
  }
  package("");
  scratch.write("p/data/secret/2.in", "");
  EXPECT_THAT(import().err, HasSubstr("2.in: has no .ans"));
  scratch.write("p/data/secret/2.ans", "");
  scratch.write("p/data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
  EXPECT_THAT(import().err, HasSubstr("one comparison"));
}

TEST_F(KattisImport, FollowsNoLinkOutOfThePackage) {
  package("");
  const std::string outside = scratch.write("outside/private.py", "private");
  fs::create_symlink("1.in", scratch / "p/data/sample/2.in");
  fs::create_symlink("1.ans", scratch / "p/data/sample/2.ans");
  scratch.write("p/submissions/accepted/reach.c", "#include \"../../../outside/private.py\"\n");
  fs::create_symlink(outside, scratch / "p/submissions/accepted/linked.py");
  EXPECT_THAT(import().out,
              AllOf(HasSubstr("Wrote 2 cases to"), HasSubstr("reach.c"), HasSubstr("linked.py")));

  fs::create_directory_symlink(scratch / "outside", scratch / "p/data/secret");
  EXPECT_THAT(import().err, HasSubstr("leads out of the folder"));
  fs::remove(scratch / "p/data/secret");
  fs::remove(scratch / "p/data/sample/2.ans");
  fs::create_symlink(outside, scratch / "p/data/sample/2.ans");
  EXPECT_THAT(import().err, HasSubstr("2.ans: is a link that leads out"));
}

}  // namespace
}  // namespace caddie::testing
