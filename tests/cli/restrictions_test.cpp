#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

class Restricted : public ::testing::Test {
 protected:
  Finished caddie(const std::vector<std::string>& words) const {
    return run_caddie(words, "", scratch.path());
  }
  void restrict(const std::string& restrictions) const {
    scratch.write("c/challenge.yaml",
                  "inputs: [{name: n, type: integer}]\noutput: integer\n"
                  "cases: [{input: 12, output: 24}, {input: 50, output: 100}]\nrestrictions: " +
                      restrictions);
  }
  /// The verdict and the message.
  std::string judged(const std::string& code) const {
    scratch.write("a.py", code);
    const Value json = caddie({"judge", "c", "a.py", "--format", "json"}).json();
    return pick(json, "results/0/verdict") + ": " + pick(json, "results/0/message");
  }

  Scratch scratch;
};

TEST_F(Restricted, AForbiddenMatchIsNamedWithItsPlace) {
  restrict(R"({forbid: '\d|[é*]'})");
  EXPECT_EQ(judged("lambda d:d+d#è"), "accepted: ");
  EXPECT_THAT(judged("#\r\nlambda è:è<<1\r\n"),
              HasSubstr(R"(rule-violation: the source has "1" at line 2, column 13)"));
  EXPECT_THAT(caddie({"show", "c"}).out, HasSubstr(R"(must not match /\d|[é*]/)"));
  scratch.write("a.py.yaml", "header: t=2");
  EXPECT_THAT(judged("lambda n:n<<t//t"), HasSubstr(R"(rule-violation: the header has "2")"));
}

TEST_F(Restricted, ARequiredPatternSeesTheWholeSourceWithoutTheEditorsNewline) {
  restrict("{require: '^[a-z :+]*$'}");
  EXPECT_EQ(judged("lambda n:n+n\n"), "accepted: ");
  EXPECT_THAT(judged("lambda n:n+n\n#"), HasSubstr("rule-violation: nothing in the source matches"));
}

TEST_F(Restricted, HoldsInAuditAndHunt) {
  restrict("{forbid: '[*]'}");
  scratch.write("posts/a.md", "# Python 3, 12 bytes\n\n    lambda n:n*2\n");
  const Value audit = caddie({"audit", "c", "posts", "--format", "json"}).json();
  EXPECT_EQ(pick(audit, "results/0/verdict"), "rule-violation");
  EXPECT_EQ(pick(audit, "results/0/finding"), "unconfirmed");
  scratch.write("a.py", "lambda n:n*2");
  const Finished hunted = caddie({"hunt", "c", "a.py"});
  EXPECT_EQ(hunted.status, 1);
  EXPECT_THAT(hunted.err, HasSubstr("line 1, column 11"));
}

TEST_F(Restricted, ACheckerGetsTheExactSourceHoweverItIsWritten) {
  const std::vector<std::pair<std::string, std::string>> checkers{
      {"f.py", "import re\nlambda s:re.fullmatch('.{12}',s)"},
      {"p.py", "import sys\ndef bad(s):return len(s)!=12\nprint(not bad(sys.stdin.read()))"},
      {"f.js", "s=>s.length==12"},
      {"f.c", "f(char*s){return strlen(s)==12;}"},
      {"p.sh", "echo $((`wc -c`==12))"}};
  for (const auto& [name, code] : checkers) {
    scratch.write("c/" + name, code);
    restrict("{checker: " + name + "}");
    scratch.write("a.py", "lambda n: n+n");
    scratch.write("b.py", "lambda n:n+n\n");
    const Value json = caddie({"judge", "c", "a.py", "b.py", "--format", "json"}).json();
    EXPECT_EQ(pick(json, "results/0/verdict"), "rule-violation") << name << pick(json, "results/0/message");
    EXPECT_EQ(pick(json, "results/1/verdict"), "accepted") << name;
  }
  scratch.write("c/p.sh", "echo false; echo too plain >&2");
  EXPECT_THAT(judged("lambda n:n+n"), HasSubstr(R"(refuses the source: "too plain")"));
}

TEST_F(Restricted, ABrokenCheckerIsTheChallengesFault) {
  restrict("{checker: check.py}");
  for (const char* code :
       {"lambda s:1/0", "import sys\ndef bad(s):return 0\nprint(not bad(s)/0)",
        "import sys\nprint(not len(s:=sys.stdin.read())or s[99])", "x=1", "print('maybe')", "("}) {
    scratch.write("c/check.py", code);
    EXPECT_THAT(judged("lambda n:n+n"), HasSubstr("judge-error: the source checker")) << code;
  }
}

TEST_F(Restricted, ABadPatternNamesItsLineAndASlowOneBlamesNoAnswer) {
  for (const char* pattern : {"[0-9]", "'(a'", "''"}) {
    restrict(std::string("{forbid: ") + pattern + "}");
    const Finished shown = caddie({"show", "c"});
    EXPECT_EQ(shown.status, 2);
    EXPECT_THAT(shown.err, AllOf(HasSubstr("challenge.yaml:4: "), HasSubstr("regular expression")));
  }
  restrict("{forbid: '(x+x+)+y'}");
  EXPECT_THAT(judged("lambda n:n+n#" + std::string(60, 'x') + " y"), HasSubstr("judge-error"));
}

}  // namespace
}  // namespace caddie::testing
