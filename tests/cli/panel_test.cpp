#include <fmt/core.h>

#include "base/text.hpp"
#include "model/json.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct PanelPost {
  std::string language;
  std::string code;
};

constexpr const char* largest_question = R"(Give the largest number of a list.

[3, 1, 2] -> 3
[4, 8, 6, 5] -> 8
[2, 7] -> 7
[9, 1, 5, 3, 6] -> 9
[1, 5, 4] -> 5
)";

const std::vector<PanelPost> right_posts{{"Python 3", "max"},
                                         {"Ruby", "->a{a.max}"},
                                         {"JavaScript", "a=>Math.max(...a)"},
                                         {"Python 3", "lambda a:sorted(a)[-1]"},
                                         {"Perl", "sub{(sort{$b-$a}@_)[0]}"}};
/// It sorts numbers as text.
const PanelPost sorts_as_text{"JavaScript", "a=>a.sort().pop()"};
/// It gives the largest number that comes only once.
const PanelPost drops_repeats{"Ruby", "->a{a.select{|x|a.count(x)<2}.max||0}"};

std::vector<PanelPost> right_and(std::initializer_list<PanelPost> others) {
  std::vector<PanelPost> posts = right_posts;
  posts.insert(posts.end(), others);
  return posts;
}

class PanelCommands : public ::testing::Test {
 protected:
  PanelCommands() { scratch_.write("question.txt", largest_question); }

  /// The posts are numbered from 1.
  void save(const std::vector<PanelPost>& posts) const {
    Value::List items;
    for (const auto& [language, code] : posts) {
      items.emplace_back(Value::Object{
          {"answer_id", 1 + items.size()},
          {"body_markdown", fmt::format("# {}, {} bytes\n\n```\n{}\n```\n", language, code.size(), code)}});
    }
    scratch_.write("thread.json", to_json(Value::Object{{"items", items}}));
  }

  Finished caddie(const std::vector<std::string>& arguments) const {
    return run_caddie(arguments, "", scratch_.path());
  }

  Value audit(const std::vector<PanelPost>& posts, const std::string& challenge = "question.txt") const {
    save(posts);
    const Finished done = caddie({"audit", challenge, "thread.json", "--seed", "1", "--format", "json"});
    EXPECT_EQ(done.status, 0) << done.err;
    return done.json();
  }

  static std::vector<std::string> disputed(const Value& report) {
    std::vector<std::string> posts;
    for (const Value& result : *report.find("results")->get<Value::List>()) {
      if (pick(result, "dispute") != "null") posts.push_back(pick(result, "post"));
    }
    return posts;
  }

  Scratch scratch_;
};

TEST_F(PanelCommands, PostsThatStandAgainstTheRestAreDisputedAndStayConfirmed) {
  const Value report = audit(right_and({sorts_as_text, drops_repeats}));
  EXPECT_THAT(disputed(report), ::testing::ElementsAre("6", "7"));
  EXPECT_EQ(pick(report, "results/5/finding"), "confirmed");
  EXPECT_EQ(pick(report, "results/5/dispute/majority"), "10");
  EXPECT_EQ(pick(report, "results/5/dispute/beyond_examples"), "true");
  EXPECT_EQ(pick(report, "results/5/dispute/agree"), "6");
  EXPECT_EQ(pick(report, "results/5/dispute/voters"), "7");
  EXPECT_EQ(pick(report, "results/6/dispute/input"), "[1,1]\n");
  EXPECT_EQ(pick(report, "results/6/dispute/gave"), "0");
  EXPECT_EQ(pick(report, "open_questions"), "[]");
}

TEST_F(PanelCommands, TheProposedCasesRefuteTheDisputedPostsAndNoOthers) {
  const Value report = audit(right_and({sorts_as_text, drops_repeats}));
  std::string question = largest_question;
  for (const Value& proposed : *report.find("proposed_cases")->get<Value::List>())
    question += fmt::format("{} -> {}\n", trim(pick(proposed, "input")), pick(proposed, "output"));
  scratch_.write("question.txt", question);
  const Value again =
      caddie({"audit", "question.txt", "thread.json", "--budget", "0", "--format", "json"}).json();
  for (int place = 0; place < 7; ++place)
    EXPECT_EQ(pick(again, fmt::format("results/{}/verdict", place)), place < 5 ? "accepted" : "wrong-answer");
}

TEST_F(PanelCommands, RightPostsAreNotDisputedOnAnInputThatMostCannotTake) {
  const Value report = audit(right_and({{"Python 3", "lambda a:max(a+[-9**99])"}}));
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "proposed_cases"), "[]");
  EXPECT_EQ(pick(report, "open_questions"), "[]");
}

TEST_F(PanelCommands, SeveralPostsThatFailOnOneStepAreDisputedOnlyIfTheQuestionAllowsIt) {
  const std::string rows =
      "\n\n[3, 1, 2] -> 6\n[4, 8, 6, 5] -> 23\n[2, 7] -> 9\n[9, 1, 5, 3, 6] -> 24\n[8] -> 8\n";
  const std::vector<PanelPost> posts{{"Python 3", "sum"},
                                     {"Ruby", "->a{a.sum}"},
                                     {"JavaScript", "a=>a.reduce((x,y)=>x+y,0)"},
                                     {"Perl", "sub{my$s=0;$s+=$_ for@_;$s}"},
                                     {"Python 3", "lambda a:sum(a[::-1])"},
                                     {"Ruby", "->a{a.reduce 0,:+}"},
                                     {"JavaScript", "a=>eval([0,...a].join(' + '))"},
                                     {"Python 3", "lambda a:a[0]+sum(a[1:])"},
                                     {"Ruby", "->a{a.pop+a.sum}"},
                                     {"JavaScript", "a=>a.reduce((x,y)=>x+y)"}};
  scratch_.write("question.txt", "Give the sum of a list." + rows);
  const Value unsaid = audit(posts);
  EXPECT_THAT(disputed(unsaid), ::testing::IsEmpty());
  EXPECT_EQ(pick(unsaid, "doubted_inputs/0/input"), "[]\n");
  EXPECT_EQ(pick(unsaid, "doubted_inputs/0/majority"), "0");
  EXPECT_EQ(pick(unsaid, "doubted_inputs/0/posts"), "[8,9,10]");

  scratch_.write("question.txt", "Give the sum of a list. The input may be empty." + rows);
  const Value said = audit(posts);
  EXPECT_THAT(disputed(said), ::testing::ElementsAre("8", "9", "10"));
  EXPECT_EQ(pick(said, "doubted_inputs"), "[]");
}

TEST_F(PanelCommands, AFaultThatNeedsEveryNumberUpToTenIsFound) {
  scratch_.write("question.txt",
                 "Give the least natural number that a list lacks.\n\n"
                 "[1] -> 0\n[0] -> 1\n[2, 0] -> 1\n[3, 1, 0, 1] -> 2\n[2, 1, 0] -> 3\n");
  const Value report = audit({{"Python 3", "lambda a:min({*range(len(a)+1)}-{*a})"},
                              {"Ruby", "->a{([*0..a.size]-a)[0]}"},
                              {"JavaScript", "a=>{for(i=0;a.includes(i);)i++;return i}"},
                              {"Perl", "sub{my$i=0;$i++while grep$_==$i,@_;$i}"},
                              {"JavaScript", "a=>a.sort().reduce((n,x)=>n+(x==n),0)"}});
  EXPECT_THAT(disputed(report), ::testing::ElementsAre("5"));
  EXPECT_EQ(pick(report, "results/4/dispute/majority"), "11");
}

TEST_F(PanelCommands, SpacesThatPrintingHidesSplitNoVote) {
  scratch_.write("prefixes/challenge.yaml",
                 "inputs: [{name: s, type: string, alphabet: 'ab ', length: [2, 4]}]\n"
                 "output: {type: list, of: string}\n"
                 "cases: [{input: abba, output: [a, ab, abb]}, {input: ba, output: [b]},\n"
                 "        {input: bbab, output: [b, bb, bba]}, {input: aab, output: [a, aa]}]\n");
  const Value report = audit({{"Python 3", "lambda s:[s[:i]for i in range(1,len(s))]"},
                              {"Ruby", "->s{(1...s.size).map{s[0,_1]}}"},
                              {"JavaScript", "s=>[...s].map((_,i)=>s.slice(0,i)).slice(1)"},
                              {"Perl", "sub{[map{substr$_[0],0,$_}1..length($_[0])-1]}"},
                              {"Python 2", "lambda s:[s[:i]for i in range(1,len(s))]"},
                              {"AWK", "{for(i=1;i<length;i++)print substr($0,1,i)}"},
                              {"Lua", "s=io.read()for i=1,#s-1 do print(s:sub(1,i))end"},
                              {"Bash", "for((i=1;i<${#1};i++)){ printf '%s\\n' \"${1::i}\";}"},
                              {"C", "main(i,v)char**v;{for(i=1;v[1][i];)printf(\"%.*s\\n\",i++,v[1]);}"}},
                             "prefixes");
  EXPECT_EQ(pick(report, "cross_check/voters"), "9");
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "open_questions"), "[]");
}

TEST_F(PanelCommands, WithNoStatementNobodyIsDisputedOnLessThanTheExamplesShow) {
  const auto posts = right_and({{"Python 3", "lambda a:max(*a)"}});
  EXPECT_THAT(disputed(audit(posts)), ::testing::ElementsAre("6"));

  scratch_.write("question.txt", replace_all(largest_question, "Give the largest number of a list.", ""));
  const Value report = audit(posts);
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "doubted_inputs/0/step"), "a single item");
  EXPECT_EQ(pick(report, "doubted_inputs/0/posts"), "[6]");
}

TEST_F(PanelCommands, AnEvenSplitIsAnOpenQuestion) {
  scratch_.write("question.txt", "Halve a number.\n\n8 -> 4\n2 -> 1\n7 -> 3\n-6 -> -3\n15 -> 7\n-10 -> -5\n");
  const Value report = audit({{"Python 3", "lambda n:n//2"},
                              {"Ruby", "->n{n/2}"},
                              {"JavaScript", "n=>n>>1"},
                              {"Python 3", "lambda n:int(n/2)"},
                              {"Perl", "sub{int$_[0]/2}"},
                              {"JavaScript", "n=>n/2|0"}});
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  ASSERT_EQ(report.find("open_questions")->get<Value::List>()->size(), 1);
  EXPECT_EQ(pick(report, "open_questions/0/input"), "-1\n");
  EXPECT_THAT((std::vector{pick(report, "open_questions/0/outputs/0/posts"),
                           pick(report, "open_questions/0/outputs/1/posts")}),
              ::testing::UnorderedElementsAre("[1,2,3]", "[4,5,6]"));
}

TEST_F(PanelCommands, OutgrowingItsNumbersIsNoDispute) {
  scratch_.write("question.txt",
                 "Raise 3 to a power.\n\n2 -> 9\n3 -> 27\n5 -> 243\n8 -> 6561\n30 -> 205891132094649\n");
  const Value report = audit({{"Python 3", "lambda n:3**n"},
                              {"Ruby", "->n{3**n}"},
                              {"dc", "3?^p"},
                              {"JavaScript", "n=>3**n"},
                              {"Perl", "sub{3**pop}"}});
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "open_questions"), "[]");
  EXPECT_GT(std::stoi(pick(report, "cross_check/inputs")), 30);
}

TEST_F(PanelCommands, APostThatFiveCasesLetBeCalledTheWrongWayIsCalledAgainAndNotDisputed) {
  // Every example has its larger number first, so they do not show that the last post wants them swapped.
  scratch_.write(
      "sums/challenge.yaml",
      R"(inputs: [{name: a, type: integer, min: 1, max: 30}, {name: b, type: integer, min: 1, max: 30}]
output: integer
cases:
  - {input: {a: 3, b: 3}, output: 9}
  - {input: {a: 5, b: 5}, output: 15}
  - {input: {a: 7, b: 7}, output: 21}
  - {input: {a: 12, b: 12}, output: 36}
  - {input: {a: 20, b: 20}, output: 60}
)");
  const Value report = audit({{"Python 3", "lambda a,b:2*a+b"},
                              {"Ruby", "->a,b{2*a+b}"},
                              {"JavaScript", "(a,b)=>2*a+b"},
                              {"Perl", "sub{2*shift()+pop}"},
                              {"Python 3", "lambda b,a:2*a+b"}},
                             "sums");
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "cross_check/unexamined"), "0");
}

TEST_F(PanelCommands, APostThatIsWrongInEitherOrderOfItsInputsIsDisputed) {
  scratch_.write(
      "question.txt",
      "Add two non-negative integers.\n\n3, 4 -> 7\n9, 2 -> 11\n1, 5 -> 6\n12, 12 -> 24\n20, 1 -> 21\n");
  const Value report = audit({{"Python 3", "lambda a,b:a+b"},
                              {"Ruby", "->a,b{a+b}"},
                              {"JavaScript", "(a,b)=>a+b"},
                              {"Perl", "sub{$_[0]+$_[1]}"},
                              {"Python 3", "lambda a,b:a and a+b"}});
  EXPECT_THAT(disputed(report), ::testing::ElementsAre("5"));
}

TEST_F(PanelCommands, TwoLanguagesAreTooFewToVote) {
  const Value report = audit({right_posts[0], right_posts[2], right_posts[3], sorts_as_text});
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_THAT(pick(report, "cross_check/obstacle"), HasSubstr("3 languages"));
  const Finished done = caddie({"gen", "question.txt", "--reference", "thread.json"});
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, HasSubstr("4 pass, in 2 languages"));
}

TEST_F(PanelCommands, CasesOfOneOutcomeCannotShowHowToReadAVote) {
  scratch_.write("even/challenge.yaml", R"(inputs: [{name: n, type: integer}]
output: boolean
compare: decision
cases: [{input: 2, output: true}, {input: 8, output: true}, {input: 14, output: true}]
)");
  const Value report = audit({{"Python 3", "lambda n:~n%2"},
                              {"Ruby", "->n{n%2<1}"},
                              {"JavaScript", "n=>n%2"},
                              {"Perl", "sub{~pop()&1}"}},
                             "even");
  EXPECT_THAT(pick(report, "cross_check/obstacle"), HasSubstr("the same outcome"));
  EXPECT_EQ(caddie({"gen", "even", "--reference", "thread.json"}).status, 2);
}

TEST_F(PanelCommands, AgreedCasesShowHowAWrongPostIsCalled) {
  scratch_.write("thirds/challenge.yaml", R"(inputs: [{name: n, type: integer, min: 1, max: 200}]
output: boolean
compare: decision
cases: [{input: 9, output: true}, {input: 14, output: false}, {input: 3, output: true}, {input: 20, output: false},
        {input: 150, output: true}]
)");
  save({{"Python 3", "lambda n:n%3<1"},
        {"Ruby", "->n{n%3<1}"},
        {"JavaScript", "n=>n%3<1"},
        {"Perl", "sub{pop()%3<1}"},
        {"Python 3", "lambda n:n%3<1<n/4"}});
  const auto finding_within = [&](const std::string& budget) {
    return pick(caddie({"audit", "thirds", "thread.json", "--budget", budget, "--format", "json"}).json(),
                "results/4/finding");
  };
  EXPECT_EQ(finding_within("0"), "unconfirmed");
  EXPECT_EQ(finding_within("30"), "refuted");
}

TEST_F(PanelCommands, ABudgetOfZeroLeavesTheVoteOut) {
  save(right_and({sorts_as_text}));
  const Value report =
      caddie({"audit", "question.txt", "thread.json", "--budget", "0", "--format", "json"}).json();
  EXPECT_THAT(disputed(report), ::testing::IsEmpty());
  EXPECT_EQ(pick(report, "cross_check"), "null");
  EXPECT_EQ(caddie({"audit", "question.txt", "thread.json", "--budget", "-1"}).status, 2);
}

TEST_F(PanelCommands, AThreadIsAReferenceThoughItsFirstPostsAreWrong) {
  std::vector<PanelPost> posts{drops_repeats, {"Python 3", "min"}, {"Klingon", "qapla"}};
  posts.insert(posts.end(), right_posts.begin(), right_posts.end());
  save(posts);
  scratch_.write("right.py", "lambda a:-min(-x for x in a)");
  scratch_.write("wrong.py", "lambda a:max(a[:4])");
  const auto with_thread = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--reference", "thread.json", "--seed", "1"});
    return caddie(arguments);
  };
  const Finished right = with_thread({"judge", "question.txt", "right.py", "--format", "json"});
  EXPECT_EQ(pick(right.json(), "results/0/verdict"), "accepted") << right.err;
  EXPECT_EQ(pick(right.json(), "fresh"), "100");
  EXPECT_THAT(right.err, HasSubstr("6 answers in 4 languages"));
  EXPECT_EQ(with_thread({"hunt", "question.txt", "wrong.py"}).status, 1);
  EXPECT_EQ(with_thread({"export", "cases", "question.txt", "--count", "4", "--budget", "2"}).status, 0);
  EXPECT_THAT(with_thread({"harden", "question.txt", "--budget", "2"}).out, HasSubstr("mutant"));

  scratch_.write("made.yaml", with_thread({"gen", "question.txt", "--count", "60"}).out);
  const Finished made =
      caddie({"judge", "question.txt", "right.py", "--case-file", "made.yaml", "--format", "json"});
  EXPECT_EQ(pick(made.json(), "results/0/passed"), "60") << made.err;
}

TEST_F(PanelCommands, AFolderOrSeveralFilesAreAReference) {
  scratch_.write("answers/a.py", "max");
  scratch_.write("answers/b.rb", "->a{a.max}");
  scratch_.write("answers/c.js", "a=>Math.max(...a)");
  scratch_.write("answers/wrong/d.js", "a=>a.sort().pop()");
  const Finished folder =
      run_caddie({"solve", "question.txt", "--reference", "answers"}, "[2,8,3]\n", scratch_.path());
  EXPECT_EQ(folder.out, "8\n") << folder.err;
  EXPECT_THAT(folder.err, HasSubstr("3 answers in 3 languages"));
  const Finished files =
      run_caddie({"run", "question.txt", "answers/wrong/d.js", "--reference", "answers/a.py", "--reference",
                  "answers/b.rb", "--reference", "answers/c.js"},
                 "[9,10]\n", scratch_.path());
  EXPECT_THAT(files.out, ::testing::ContainsRegex("expected +10")) << files.err;
}

class ValidateAgreement : public PanelCommands {
 protected:
  ValidateAgreement() {
    scratch_.write("largest/challenge.yaml", R"(title: Largest
inputs: [{name: numbers, type: list, of: {type: integer, min: 0, max: 99}, length: [1, 6]}]
output: integer
reference: reference.js
cases:
  - {input: [3, 1, 2], output: 3}
  - {input: [4, 8, 6, 5], output: 8}
  - {input: [2, 7], output: 7}
  - {input: [9, 1, 5, 3, 6], output: 9}
  - {input: [11, 55, 44], output: 55}
)");
    scratch_.write("largest/submissions/a.py", "max");
    scratch_.write("largest/submissions/b.rb", "->a{a.max}");
    scratch_.write("largest/submissions/c.pl", "sub{(sort{$b-$a}@_)[0]}");
  }
};

TEST_F(ValidateAgreement, SubmissionsOutvoteAWrongReference) {
  scratch_.write("largest/reference.js", sorts_as_text.code);
  const Finished done = caddie({"validate", "largest"});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(
      done.out,
      ::testing::ContainsRegex(
          "challenge.yaml:4: error: on the input .* the reference gives .*, but 3 submissions agree"));
  EXPECT_THAT(caddie({"validate", "largest", "--budget", "0"}).out, Not(HasSubstr("submissions agree")));
}

TEST_F(ValidateAgreement, ASubmissionThatStandsAgainstTheRestIsAWarning) {
  scratch_.write("largest/reference.js", "a=>Math.max(...a)");
  EXPECT_THAT(caddie({"validate", "largest"}).out, Not(HasSubstr("submissions agree")));
  scratch_.write("largest/submissions/d.js", sorts_as_text.code);
  const Finished done = caddie({"validate", "largest"});
  EXPECT_THAT(done.out, ::testing::ContainsRegex(
                            "d.js:1: warning: on the input .* d.js gives .*, but 3 submissions agree"));
  EXPECT_THAT(done.out, Not(HasSubstr("the reference gives")));
}

}  // namespace
}  // namespace caddie::testing
