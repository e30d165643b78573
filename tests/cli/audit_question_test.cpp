// A thread checks its question: the stored cases, the reading and the liberties.
#include <fmt/core.h>

#include "base/text.hpp"
#include "model/json.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/links.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

using ::testing::HasSubstr;
using Posts = std::vector<std::pair<std::string, std::string>>;  // A language and code.

/// Posts in three languages that give an expression of `n`, which all three must be able to read.
Posts giving(const std::string& expression) {
  return {{"Python 3", "lambda n:" + expression},
          {"JavaScript", "n=>" + expression},
          {"Ruby", "->n{" + expression + "}"}};
}

Posts operator+(Posts left, const Posts& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

const Posts cubes = giving("n**3");
const Posts parities = {
    {"Python 3", "lambda n:'ab'[n%2]"}, {"JavaScript", "n=>n%2?7:'x'"}, {"Ruby", "->n{n%2+5}"}};
const Posts divisors_downwards = {{"Python 3", "lambda n:[d for d in range(n,0,-1)if n%d<1]"},
                                  {"JavaScript", "n=>[...Array(n)].map((_,d)=>n-d).filter(d=>n%d<1)"},
                                  {"Ruby", "->n{n.downto(1).select{|d|n%d<1}}"}};
constexpr const char* divisor_rows =
    "4 -> [1,2,4]\n6 -> [1,2,3,6]\n7 -> [1,7]\n9 -> [1,3,9]\n10 -> [1,2,5,10]\n";

class AuditedQuestion : public ::testing::Test {
 protected:
  /// The first row is on line 5.
  void ask(const std::string& rows, const std::string& words = "Solve this.") const {
    scratch_.write("question.txt", words + "\n\nTest cases\n\n" + rows);
  }

  void save(const Posts& posts) const {
    Value::List items;
    for (const auto& [language, code] : posts) {
      items.emplace_back(Value::Object{
          {"answer_id", 1 + items.size()},
          {"body_markdown", fmt::format("# {}, {} bytes\n\n    {}\n", language, code.size(), code)}});
    }
    scratch_.write("thread.json", to_json(Value::Object{{"items", items}, {"has_more", false}}));
  }

  /// The first letter of each post's finding.
  std::string audit(const Posts& posts, std::vector<std::string> options = {},
                    const std::string& challenge = "question.txt") {
    save(posts);
    options.insert(options.begin(), {"audit", challenge, "thread.json", "--budget", "0", "--format", "json"});
    const Finished done = run_caddie(options, "", scratch_.path());
    EXPECT_LE(done.status, 1) << done.err;
    report_ = done.json();
    std::string findings;
    for (const Value& result : *report_.find("results")->get<Value::List>())
      findings += pick(result, "finding")[0];
    return findings;
  }

  std::string at(const std::string& path) const { return pick(report_, path); }

  Scratch scratch_;
  Value report_;
};

TEST_F(AuditedQuestion, ACaseThatMostPostsAgreeAgainstIsDoubtedAndRefutesNobody) {
  ask("2 -> 9\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  const Posts others = {{"Python 3", "lambda n:n**3%1000"}, {"Python 3", "lambda n:n**3*(n>2)"}};
  EXPECT_EQ(audit(cubes + others), "uuuru");
  EXPECT_EQ(at("doubted_cases/0/case"), "examples/line-5");
  EXPECT_EQ(at("doubted_cases/0/majority"), "8");
  EXPECT_EQ(at("doubted_cases/1"), "(absent)");
  EXPECT_THAT(at("results/0/reason"), HasSubstr("passes every case that is not doubted: 4 of 5 posts"));
  EXPECT_EQ(at("results/3/failure/case"), "examples/line-9");
  EXPECT_EQ(at("reading"), "null");
}

TEST_F(AuditedQuestion, ImportsThatOnlyTheLinkHasAreRunAndMakeTheSizeShort) {
  ask("2 -> 8\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  const auto linked = [](const std::string& header, const std::string& code) {
    return std::pair("Python 3", code + "\n\n" + tio_link({"python3", header, code}));
  };
  EXPECT_EQ(audit({linked("from math import*", "lambda n:prod([n]*3)"),
                   linked("from math import*", "lambda n:n**3"),
                   linked("from math import*", "lambda n:prod([n]*3)%1000"),
                   linked("prod=lambda l:l[0]**3", "lambda n:prod([n]*3)")}),
            "ccuu");
  EXPECT_THAT(at("results/0/size_remark"), HasSubstr("needs imports that are only in the link's header"));
  EXPECT_THAT(at("results/1/size_remark"), ::testing::Not(HasSubstr("imports")));
}

TEST_F(AuditedQuestion, SeveralWrongCasesAreAllDoubted) {
  ask("2 -> 8\n3 -> 28\n5 -> 125\n7 -> 334\n11 -> 1331\n12 -> 1782\n13 -> 2197\n");
  EXPECT_EQ(audit(cubes), "uuu");
  EXPECT_EQ(at("doubted_cases/0/majority") + at("doubted_cases/1/majority") + at("doubted_cases/2/majority"),
            "273431728");
}

TEST_F(AuditedQuestion, AWrongOutcomeIsDoubtedThoughEachPostHasItsOwnValues) {
  ask("1 -> false\n2 -> false\n3 -> true\n4 -> false\n7 -> true\n10 -> false\n13 -> true\n");
  EXPECT_EQ(audit(parities), "uuu");
  EXPECT_EQ(at("doubted_cases/0/case") + at("doubted_cases/0/majority"), "examples/line-5true");
}

TEST_F(AuditedQuestion, AWrongFirstTermDoesNotMoveTheSequence) {
  ask("0 -> 5\n1 -> 1\n2 -> 8\n3 -> 27\n4 -> 64\n5 -> 125\n");
  EXPECT_EQ(
      audit(cubes + Posts{{"Python 3", "lambda n:[k**3 for k in range(n)]"}}, {"--set", "sequence=true"}),
      "uuuu");
  EXPECT_THAT(at("results/3/reason"), HasSubstr("passes every case that is not doubted"));
}

TEST_F(AuditedQuestion, VersionsOfOneLanguageDoubtNoCase) {
  ask("2 -> 8\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  const std::string code = "lambda n:n**3%1000";
  EXPECT_EQ(audit({{"Python 3", code}, {"Python 2", code}, {"Python 3", code}, {"Ruby", "->n{n**3%1000}"}}),
            "rrrr");
  EXPECT_EQ(at("doubted_cases"), "[]");
}

TEST_F(AuditedQuestion, AFewWithOneBugAreRefutedAndHalfAreNot) {
  ask("2 -> 8\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  EXPECT_EQ(audit(cubes + giving("n**3%1000")), "cccuuu");
  EXPECT_EQ(at("doubted_cases"), "[]");
  EXPECT_THAT(at("results/3/reason"), HasSubstr("which the question may allow"));
  EXPECT_EQ(audit(cubes + cubes + giving("n**3%1000")), "ccccccrrr");
}

TEST_F(AuditedQuestion, ACaseThatNoPostGetsPastRefutesNobody) {
  ask("[2,9] -> 9\n[31,4] -> 31\n[5,77,6] -> 77\n[120] -> 120\n[8,1,43] -> 43\n[] -> 0\n");
  const Posts largest = {{"Python 3", "max"},
                         {"JavaScript", "a=>a.reduce((x,y)=>x>y?x:y)"},
                         {"Ruby", "->a{a.max+0}"},
                         {"Python 3", "lambda a:max(a)%100"}};
  EXPECT_EQ(audit(largest), "uuur");
  EXPECT_THAT(at("reading"), HasSubstr("No post gets past examples/line-10"));
  EXPECT_EQ(audit(largest + Posts{{"Ruby", "->a{a.max||0}"}}), "rrrrc");
}

TEST_F(AuditedQuestion, ACaseThatTheReferenceAgreesWithIsNotDoubted) {
  ask("2 -> 8\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  scratch_.write("trusted.py", "lambda n:n*n*n");
  EXPECT_EQ(audit(giving("n**3%1000"), {"--reference", "trusted.py", "--fresh", "0"}), "rrr");
  EXPECT_EQ(at("doubted_cases"), "[]");
}

TEST_F(AuditedQuestion, AnotherQuestionsThreadIsNeitherConfirmedNorRefuted) {
  ask("2 -> 4\n3 -> 9\n5 -> 25\n7 -> 49\n11 -> 121\n");
  EXPECT_EQ(audit(cubes), "uuu");
  EXPECT_EQ(at("doubted_cases"), "[]");
  EXPECT_THAT(at("reading"), HasSubstr("the thread may be another question's"));
}

TEST_F(AuditedQuestion, ShardsAndResumedRunsFindTheSame) {
  ask("2 -> 8\n3 -> 27\n5 -> 126\n7 -> 343\n11 -> 1331\n");
  const Posts posts = cubes + Posts{{"Python 3", "lambda n:n**3%1000"}};
  EXPECT_EQ(audit(posts, {"--shard", "2/2", "--resume", "kept"}), "ur");
  EXPECT_EQ(audit(posts, {"--resume", "kept"}), "uuur");
  EXPECT_EQ(at("doubted_cases/0/agree"), "4");
  EXPECT_EQ(at("results/3/failure/case"), "examples/line-9");
}

TEST_F(AuditedQuestion, ValidateNamesTheCaseAndOnlyTheSubmissionThatIsWrongElsewhere) {
  ask("2 -> 9\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  scratch_.write("submissions/question/a.py", cubes[0].second);
  scratch_.write("submissions/question/b.js", cubes[1].second);
  scratch_.write("submissions/question/c.rb", cubes[2].second);
  scratch_.write("submissions/question/d.py", "lambda n:n**3%1000");
  const Finished done = run_caddie({"validate", "question.txt"}, "", scratch_.path());
  EXPECT_EQ(done.status, 1) << done.err;
  EXPECT_THAT(done.out,
              HasSubstr("question.txt:5: error: 4 of 4 submissions give \"8\" for examples/line-5"));
  EXPECT_THAT(done.out,
              HasSubstr("d.py misses its `expect` of accepted: it gets wrong-answer on examples/line-9"));
  EXPECT_THAT(done.out, ::testing::Not(HasSubstr("a.py")));
}

TEST_F(AuditedQuestion, ALibertyThatMostPostsNeedIsTakenAndNamed) {
  ask(divisor_rows);
  EXPECT_EQ(
      audit(divisors_downwards + Posts{{"Python 3", "lambda n:[d for d in range(1,min(n,9)+1)if n%d<1]"}}),
      "cccr");
  EXPECT_THAT(at("reading"), HasSubstr("--set compare=any-order"));
}

TEST_F(AuditedQuestion, WhatTheUserStatesIsNotOverridden) {
  ask(divisor_rows);
  EXPECT_EQ(audit(divisors_downwards, {"--set", "compare=text"}), "uuu");
  EXPECT_THAT(at("reading"), HasSubstr("add --set compare=any-order"));
  ASSERT_EQ(run_caddie({"import", "question", "question.txt", "--out", "own"}, "", scratch_.path()).status,
            0);
  EXPECT_EQ(audit(divisors_downwards, {}, "own"), "uuu");
  EXPECT_THAT(at("reading"), HasSubstr("add --set compare=any-order"));
}

TEST_F(AuditedQuestion, ALibertyThatWouldDoTheTaskIsNotTaken) {
  ask("[3,1,2] -> [1,2,3]\n[5,4] -> [4,5]\n[9,7,8,6] -> [6,7,8,9]\n[20,10,30] -> [10,20,30]\n");
  EXPECT_EQ(audit({{"Python 3", "lambda l:l[1:]+l[:1]"},
                   {"JavaScript", "l=>[...l.slice(1),l[0]]"},
                   {"Ruby", "->l{l.rotate}"}}),
            "uuu");
  EXPECT_THAT(at("reading"), ::testing::Not(HasSubstr("any-order")));
}

TEST_F(AuditedQuestion, WordsAndAFewPostsAreEnoughForALiberty) {
  const std::string rows = "[4,9,2] -> 2\n[8,1] -> 1\n[1,2,3,7] -> 4\n[5,6,9,1] -> 3\n[1,1,1,1,6] -> 5\n";
  const auto counting_from = [](const std::string& first) {
    return Posts{{"Python 3", "lambda l:l.index(max(l))+" + first},
                 {"JavaScript", "l=>l.indexOf(Math.max(...l))+" + first},
                 {"Ruby", "->l{l.index(l.max)+" + first + "}"}};
  };
  const Posts posts = counting_from("1") + counting_from("1") + counting_from("0");
  ask(rows, "Find the place of the largest item. You may use 0- or 1-based indexing.");
  EXPECT_EQ(audit(posts), "ccccccccc");
  EXPECT_THAT(at("reading"), HasSubstr("--set freedoms.first-index=1"));
  ask(rows, "Find the place of the largest item.");
  EXPECT_EQ(audit(posts), "ccccccuuu");
}

TEST_F(AuditedQuestion, OwnValuesForOutcomesTakeEnoughCasesToRuleOutLuck) {
  const std::string rows = "1 -> 1\n2 -> 0\n3 -> 1\n4 -> 0\n7 -> 1\n10 -> 0\n";
  ask(rows);
  EXPECT_EQ(audit(parities), "uuu");
  EXPECT_THAT(at("reading"), HasSubstr("too few to tell that from luck"));
  ask(rows + "13 -> 1\n16 -> 0\n21 -> 1\n30 -> 0\n");
  EXPECT_EQ(audit(parities), "ccc");
  EXPECT_THAT(at("reading"), HasSubstr("--set compare=decision"));
}

TEST_F(AuditedQuestion, ALibertyIsFoundBesideAWrongCase) {
  ask("1 -> 1\n2 -> 8\n3 -> 27\n4 -> 46\n5 -> 125\n6 -> 216\n");
  EXPECT_EQ(audit(cubes + giving("(n+1)**3") + giving("(n+1)**3")), "uuuuuuuuu");
  EXPECT_THAT(at("reading"), HasSubstr("--set sequence=true"));
  EXPECT_EQ(at("doubted_cases/0/majority"), "64");
}

TEST_F(AuditedQuestion, SwappedColumnsAreReadTheOtherWayUnlessArrowsSayNot) {
  const std::string rows = "8 | 2\n27 | 3\n125 | 5\n343 | 7\n1331 | 11\n";
  ask(rows);
  EXPECT_EQ(audit(cubes + Posts{{"Python 3", "lambda n:n**3%1000"}}), "cccr");
  EXPECT_THAT(at("reading"), HasSubstr("with the output first"));
  EXPECT_THAT(at("reading"), HasSubstr("--set reading=2"));
  EXPECT_EQ(audit(cubes, {"--set", "reading=2"}), "ccc");
  EXPECT_EQ(at("reading"), "null");
  ask(replace_all(rows, "|", "->"));
  EXPECT_EQ(audit(cubes), "uuu");
  EXPECT_THAT(at("reading"), HasSubstr("add --set reading=2"));
}

TEST_F(AuditedQuestion, OneStringMayBeSeveralInputs) {
  ask("ab cd -> cdab\nxyz w -> wxyz\nq rs -> rsq\nno go -> gono\n");
  EXPECT_EQ(audit({{"Python 3", "lambda a,b:b+a"}, {"JavaScript", "a=>b=>b+a"}, {"Ruby", "->a,b{b+a}"}}),
            "ccc");
  EXPECT_THAT(at("reading"), HasSubstr("--set 'inputs=[string, string]'"));
}

TEST_F(AuditedQuestion, ALastColumnMayBeNoOutput) {
  ask("2 | 4 | 8\n3 | 9 | 27\n5 | 25 | 125\n7 | 49 | 343\n11 | 121 | 1331\n");
  EXPECT_EQ(audit(giving("n*n")), "ccc");
  EXPECT_THAT(at("reading"), HasSubstr("(integer) to integer"));
}

TEST_F(AuditedQuestion, WhereNothingFitsTheReadingIsNamed) {
  ask("2 -> 8\n3 -> 27\n5 -> 125\n7 -> 343\n11 -> 1331\n");
  EXPECT_EQ(
      audit({{"Python 3", "lambda a,b,c:a[b][c]"}, {"JavaScript", "g=>g.q.r"}, {"Ruby", "->g{g.keys}"}}),
      "uuu");
  EXPECT_THAT(at("reading"), HasSubstr("the reading of the question may be at fault"));
}

}  // namespace
}  // namespace caddie::testing
