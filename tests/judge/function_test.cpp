#include <fmt/core.h>

#include "base/files.hpp"
#include "judge/judging.hpp"

namespace caddie::testing {
namespace {

class Functions : public ::testing::Test {
 protected:
  Functions() {
    fire_.solver = fire_solver;
    knight_.solver = knight_solver;
    hex_.solver = hex_solver;
  }

  Judging fire_{"cases/fire-escape"};
  Judging knight_{"cases/knight-fill"};
  Judging hex_{"cases/hex-winner"};
};

TEST_F(Functions, TheirInputIsInferred) {
  fire_.expect({
      {"text", "a.py", "lambda s:safe(s.split())$SOLVER", "accepted", "anonymous function (text)"},
      {"numbers", "a.py", "$SOLVERf=lambda g:safe(g,3,1)", "accepted", "f(matrix with .=2 F=3 O=1)"},
      {"flat with a width", "a.py", "lambda w,s:safe([s[i:i+w]for i in range(0,len(s),w)],2,1)$SOLVER",
       "accepted", "(width, flat"},
      {"curried", "a.py", "lambda g:lambda h,w:safe([g[r][:w]for r in range(h)]if len(g)==h else 0)$SOLVER",
       "accepted", ")(height, width)"},
      {"a dictionary", "a.py",
       "lambda d:safe([[d[r,c]for c in range(max(d)[1]+1)]for r in range(max(d)[0]+1)])$SOLVER", "accepted",
       "(dict)"},
      {"a hang under every wrong guess", "a.py",
       "$SOLVERdef f(g):\n while not any(l[0]==3 or 3 in l for l in g if type(l)==list):0\n return "
       "safe(g,2,3)",
       "accepted", "F=2 O=3"},
      {"only part of a sidecar", "a.py", "lambda g,k:safe(g,k,k-1)$SOLVER", "accepted", "F=2 O=1",
       "args: [{as: matrix}, {as: constant, value: 2}]"},
  });
  hex_.expect({
      {"a matrix", "a.py", "$SOLVERlambda g:winner([[*map(ord,l)]and l+[]for l in g])", "accepted",
       "(matrix)"},
      {"lines without their spaces", "a.py", "lambda g:winner([l+''for l in g+[]])$SOLVER", "accepted",
       "compact lines"},
      {"the directions reversed", "a.py", "lambda g:winner([*zip(*g)])$SOLVER", "wrong-answer"},
      {"numbers for fixed symbols", "a.py", "lambda g:winner([['.XO'[v]for v in l]for l in g])$SOLVER",
       "runtime-error"},
  });
}

TEST_F(Functions, TheirOutputIsInferred) {
  fire_.expect({
      {"NaN", "a.py", "lambda g:safe(g)or float('nan')$SOLVER", "accepted", "NaN for die"},
      {"None", "a.py", "lambda g:safe(g)or None$SOLVER", "accepted", "null for die"},
      {"printed", "a.py", "lambda g:print(safe(g))$SOLVER", "accepted", "prints"},
      {"an exit", "a.py", "lambda g:exit(safe(g))$SOLVER", "accepted", "exit code"},
      {"a hard exit", "a.py", "import os\nlambda g:os._exit(safe(g))$SOLVER", "accepted", "exit code"},
      {"an exception, unasked", "a.py", "lambda g:1/safe(g)$SOLVER", "runtime-error", "ZeroDivisionError",
       "args: [lines]"},
      {"noise on every stream", "a.py",
       "import sys\nlambda g:[print('{\"value\":1}'),sys.stdin.read(),safe(g)][2]$SOLVER", "accepted"},
  });
  knight_.expect({
      {"numbers", "a.py", "lambda g:fill(g,1,0,1)$SOLVER", "accepted", "returns matrix with \" \"=0 #=2 @=1"},
      {"in place", "a.py", "$SOLVERdef f(g):g[:]=fill(g)", "accepted", "changes argument 1"},
      {"flat", "a.py", "lambda g:sum(fill(g),[])$SOLVER", "accepted", "returns flat"},
      {"a coordinate", "a.py", "$SOLVERdef f(g,x,y):assert g[y-1][x-1]==0;g[y-1][x-1]=5;return fill(g,5,0)",
       "accepted", "column of x from 1"},
      {"unchanged", "a.py", "lambda g:g", "wrong-answer"},
  });
}

TEST_F(Functions, OfSeveralConventionsThatFitTheExamplesTheOneThatFitsEveryCaseWins) {
  fire_.expect({{"text fits only small fields", "a.py",
                 "lambda g:safe(g)if type(g)==list else safe(g.split()[:9])$SOLVER", "accepted", "(lines)"},
                {"none fits", "a.py", "lambda g:safe(g,2,1)^(len(g)==6)$SOLVER", "wrong-answer",
                 "matrix with .=0 F=2 O=1"}});
}

TEST_F(Functions, TheCaseShownIsOneThatTheAnswerGetsWrong) {
  const std::string source = read_file("submissions/hex-winner/wrong/four-neighbours.py", mebibyte);
  for (const std::string sidecar : {"", "args: [matrix]"}) {
    const Result result = hex_.judge({"", "a.py", source, "", "", sidecar});
    ASSERT_EQ(result.failures.size(), 1U);
    // It never finds a path that is not there, so it is right whenever nobody wins.
    EXPECT_NE(result.failures[0].expected, "none");
    EXPECT_TRUE(result.called);
  }
}

TEST_F(Functions, ARightHelperDoesNotStandInForAWrongAnswer) {
  fire_.expect({
      {"under a lambda", "a.py", "lambda g:safe(g)^(len(g)==6)$SOLVER", "wrong-answer", "anonymous"},
      {"under a named function", "a.py", "f=lambda g:safe(g)^(len(g)==6)$SOLVER", "wrong-answer",
       "function f"},
      {"in a program that is silent without input", "a.py",
       "$SOLVERg=open(0).read().split()\nif g:print(safe(g)^(len(g)==6))", "wrong-answer", "program"},
      {"two functions that call each other", "a.py",
       "$SOLVERf=lambda g,n=1:h(n,g,0)if n else safe(g)\nh=lambda n,g,m:f(g,n-1+m)", "accepted",
       "function f"},
  });
}

TEST_F(Functions, MustBeReusableHotOrCold) {
  const std::vector<Expectation> expectations{
      {"keeps its first answer", "a.py", "$SOLVERdef f(g,m=[]):m+=[safe(g)];return m[0]", "wrong-answer",
       "not reusable"},
      {"breaks on a later call", "a.py", "$SOLVERdef f(g,m=[0]*20):m.pop();return safe(g)", "wrong-answer",
       "not reusable"}};
  fire_.expect(expectations);
  fire_.cases.resize(24);
  fire_.settings.cold = true;
  fire_.expect(expectations);
}

TEST_F(Functions, LimitsHoldForEachCallAndNotForTheirSum) {
  fire_.settings.memory_limit = 100;
  fire_.expect(
      {{"a cache that grows", "a.py", "$SOLVERdef f(g,m=[]):m+=[b'x'*(9<<20)];return safe(g)", "accepted"},
       {"one greedy call", "a.py", "$SOLVERdef f(g):m=b'x'*(300<<20)*(len(g)>9);return safe(g)",
        "memory-limit", "", "args: [lines]"}});
  fire_.settings.time_limit = 0.5;
  fire_.expect({{"one endless call", "a.py", "$SOLVERdef f(g):\n while len(g)>9:0\n return safe(g)",
                 "time-limit", "edge/", "args: [lines]"}});
}

TEST_F(Functions, GoOnAfterACrashWhenAskedTo) {
  const Result result = fire_.judge(
      {"", "a.py", "import os\nlambda g:os.abort()if len(g)==9 else safe(g)$SOLVER", "", "", "args: [lines]"},
      {.all = true});
  const auto nine_rows = [](const Case& each) { return split_lines(each.input).size() == 9; };
  const auto crashes =
      static_cast<std::size_t>(std::count_if(fire_.cases.begin(), fire_.cases.end(), nine_rows));
  ASSERT_GT(crashes, 0U);
  EXPECT_EQ(result.failures.size(), crashes);
  EXPECT_EQ(result.passed, fire_.cases.size() - crashes);
}

TEST_F(Functions, AConventionMustKeepTheRules) {
  const auto breach = [](const std::string& sidecar, const std::string& rule) {
    return Expectation{sidecar, "a.py", "lambda*a:1", "rule-violation", rule, sidecar};
  };
  fire_.expect({
      breach("args: [lines, {as: row, of: O}]", "no coordinates"),
      breach("args: [lines, {as: matrix, symbols: {F: 1, O: 0, .: 0}}]", "no mask"),
      breach("args: [{as: text, symbols: {F: .}}]", "two kinds of cell"),
      breach("args: [{as: matrix, symbols: {F: 1, O: true}}]", "two kinds of cell"),
      breach("args: [{as: matrix, symbols: {F: 'print(1)'}}]", "one character"),
      breach("args: [{as: text, symbols: {F: 10}}]", "not one character of a line"),
      breach("args: [text, {as: constant, value: 123456789012345678901234567890}]", "could carry code"),
      breach("args: [text, {as: constant, value: [1, 2]}]", "could carry code"),
      breach("args: [width]", "no argument gives"),
      breach("entry: 'lambda g:1'", "name of a function"),
      breach("flags: [-c, print(1)]", "carry no code"),
      breach("result: {symbols: {die: 1, survive: 1}}", "distinct fixed values"),
  });
  knight_.expect({
      breach("args: [{as: text, symbols: {x: ' '}}, {as: row, of: x}]", "do not tell"),
      breach("args: [text, {as: row, of: '#'}]", "Only \"x\""),
      breach("result: {symbols: {'@': ' '}}", "both output"),
  });
  hex_.expect({
      breach("args: [{as: matrix, symbols: {X: O, O: X}}]", "are fixed"),
      breach("args: [dict]", "text, lines or matrix"),
      breach("result: {symbols: {X: 1}}", "as written"),
      breach("result: {symbols: {none: X}}", "both output"),
  });
}

TEST(Guesses, GoOnAfterASlowFunctionHasPassedTheExamplesTheWrongWayRound) {
  std::string text = "inputs: [{name: a, type: integer}, {name: b, type: integer}]\noutput: integer\n";
  text += "limits: {time: 2}\ncases:\n";
  for (std::size_t n = 1; n <= judge::most_examples; ++n)
    text += fmt::format("  - {{input: [{0}, {0}], output: {1}}}\n", n, 11 * n);
  const Scratch scratch;
  scratch.write("challenge.yaml", text + "  - {input: [3, 4], output: 34}\n");
  const std::string source =
      "from time import*\ndef f(b,a):\n t=process_time()+.13\n while process_time()<t:0\n return 10*a+b";
  Judging(scratch.path()).expect({{"", "a.py", source, "accepted", "(b, a)"}});
}

TEST(Wrappers, AreMeasuredAndCanBeForbidden) {
  const Scratch scratch;
  const std::string cases = "cases: [{input: a, output: aa}]\n";
  const Expectation wrapped{
      "", "a.py", "s*=2", "rule-violation", "not allowed", "{header: s=input(), footer: print(s)}"};
  scratch.write("challenge.yaml", cases);
  const Result result = Judging(scratch.path()).judge(wrapped);
  EXPECT_EQ(result.verdict, Verdict::accepted);
  EXPECT_EQ(result.size.bytes, 4U);
  EXPECT_EQ(result.wrapper_bytes, 17U);
  scratch.write("challenge.yaml", cases + "freedoms: {wrapper: false}");
  Judging(scratch.path()).expect({wrapped});
}

TEST(Channels, OneThatTheAnswerNeverUsesIsNotItsOutput) {
  const Scratch scratch;
  scratch.write("challenge.yaml", "inputs: [integer]\noutput: integer\ncases: [{input: 0, output: 0}]");
  Judging(scratch.path())
      .expect({{"an exit status of 0", "a.py", "print(7)", "wrong-answer"},
               {"an argument left alone", "a.py", "lambda n:7", "wrong-answer"}});
}

TEST(BigIntegers, StayExactOrAreRefusedByName) {
  const Scratch scratch;
  scratch.write("challenge.yaml",
                "inputs: [integer]\noutput: integer\n"
                "cases: [{input: 1, output: 2}, {input: 5, output: 6}, {input: 9007199254740993, output: "
                "9007199254740994}]");
  Judging(scratch.path())
      .expect({
          {"exact", "a.py", "lambda n:n+1", "accepted"},
          {"rounded by the answer", "a.py", "lambda n:float(n)+1", "wrong-answer"},
          {"rounded by the language", "a.js", "n=>n- -1", "unavailable", "9007199254740993"},
          {"taken as text", "a.js", "n=>BigInt(n)+1n", "accepted"},
      });
}

}  // namespace
}  // namespace caddie::testing
