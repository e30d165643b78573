// Each comparison, type and program of docs/reference/challenges.md: as Caddie judges it, and as its
// exported package
// does.
#include "base/files.hpp"
#include "base/text.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {
namespace fs = std::filesystem;

using Files = std::vector<std::pair<std::string, std::string>>;

/// The verdict on each answer.
std::vector<std::string> verdicts(const Scratch& scratch, const std::string& folder,
                                  const std::vector<std::string>& answers) {
  std::vector<std::string> words{"judge", scratch / folder, "--format=json", "--fresh=20", "--seed=1"};
  for (const auto& code : answers) {
    const std::string name = "a" + std::to_string(words.size()) + ".py";
    words.push_back(scratch.write(name, code));
    // On a single case, a status of 0 could pass for the output.
    scratch.write(name + ".yaml", code.starts_with("print(end=") ? "result: {from: stdout}" : "");
  }
  const Value json = run_caddie(words).json();
  std::vector<std::string> found;
  for (std::size_t i = 0; i < answers.size(); ++i)
    found.push_back(pick(json, "results/" + std::to_string(i) + "/verdict"));
  return found;
}

void expect_verdicts(const Scratch& scratch, const std::string& folder,
                     const std::vector<std::string>& answers, const std::string& verdict) {
  EXPECT_EQ(verdicts(scratch, folder, answers), std::vector(answers.size(), verdict))
      << folder << ": " << join(answers, " | ");
}

TEST(Reference, MayCountFromOneUpToTheLastIndex) {
  const Scratch scratch;
  scratch.write("last/challenge.yaml", R"(inputs: [{name: n, type: integer, min: 0, max: 2}]
output: {type: integer, min: 0, max: 2}
freedoms: {indices: [output]}
reference: reference.py
cases: [{input: 0, output: 0}, {input: 1, output: 1}])");
  scratch.write("last/reference.py", "lambda n:n+1");
  scratch.write("last/reference.py.yaml", "base: 1");
  EXPECT_EQ(run_caddie({"solve", scratch / "last"}, "2").out, "2\n");
}

TEST(Show, AnExampleCannotEndItsOwnFence) {
  const Scratch scratch;
  scratch.write("ticks/challenge.yaml", R"(cases: [{input: "a\n```\nb", output: 7}])");
  EXPECT_THAT(run_caddie({"show", scratch / "ticks"}).out, HasSubstr("``````input\na\n```\nb\n``````\n"));
}

struct Comparing {
  std::string name, keys, expected;
  std::vector<std::string> right, wrong;
  std::string checker;
};

class Comparisons : public ::testing::TestWithParam<Comparing> {};

std::vector<std::string> printing(const std::vector<std::string>& outputs) {
  std::vector<std::string> programs;
  programs.reserve(outputs.size());
  for (const auto& output : outputs) programs.push_back("print(end='''" + output + "''')");
  return programs;
}

TEST_P(Comparisons, HoldThroughAPackageAndBack) {
  const Comparing& row = GetParam();
  const Scratch scratch;
  scratch.write("c/challenge.yaml", row.keys + "\ncases: [{input: '7', output: " + row.expected + "}]");
  if (!row.checker.empty()) scratch.write("c/check.py", row.checker);
  ASSERT_EQ(run_caddie({"export", "kattis", scratch / "c", "--out", scratch / "p"}).status, 0);
  ASSERT_EQ(run_caddie({"import", "kattis", scratch / "p", "--out", scratch / "back"}).status, 0);
  for (const auto* folder : {"c", "back"}) {
    expect_verdicts(scratch, folder, printing(row.right), "accepted");
    expect_verdicts(scratch, folder, printing(row.wrong), "wrong-answer");
  }
  const std::string validator = scratch / "p/output_validator/validator.py";
  if (!fs::exists(validator)) {
    EXPECT_THAT(scratch.read("p/data/secret/test_group.yaml"), HasSubstr("case_sensitive"));
    return;
  }
  const std::string stem = scratch / "p/data/sample/1-examples-1";
  const auto status = [&](const std::string& output) {
    return run_program({"python3", validator, stem + ".in", stem + ".ans", scratch / ""}, output).status;
  };
  for (const auto& output : row.right) EXPECT_EQ(status(output), 42) << output;
  for (const auto& output : row.wrong) EXPECT_EQ(status(output), 43) << output;
}

const std::string integers = "output: {type: list, of: integer}\n";

INSTANTIATE_TEST_SUITE_P(
    Each, Comparisons,
    ::testing::Values(
        Comparing{"Text",
                  "",
                  R"("a b\nc")",
                  {"a b\nc", "a b \t\nc\n\n"},
                  {" a b\nc", "a  b\nc", "a b c", "A b\nc", ""}},
        Comparing{"Exact", "compare: exact", "'a b'", {"a b", "a b\n"}, {"a b ", "a b\n\n"}},
        Comparing{"Tokens", "compare: tokens", "'a 1'", {" a\n\n1 "}, {"a1", "A 1", "a 1.0", "a 1 1"}},
        Comparing{"Float",
                  "compare: {mode: float, tolerance: 0.01}",
                  "'x 100'",
                  {"x 100.9", "x\n1e2"},
                  {"x 102", "x nan", "y 100"}},
        Comparing{"Floats",
                  "output: {type: list, of: float}",
                  "[0.5, 2]",
                  {"[0.5000001, 2]", ".5 2"},
                  {"0.5", "0.51 2", "[NaN,2]"}},
        Comparing{"AnyOrder", "compare: any-order", R"("a\nb\nb")", {"b \na\nb\n"}, {"a\nb", "a\na\nb"}},
        Comparing{"AnyOrderOfItems",
                  integers + "compare: any-order",
                  "[1, 2, 2]",
                  {"2 1 2", "(2.0, 2, 1)"},
                  {"[1,2]", "1 2 x"}},
        Comparing{"AnyCase", "compare: case-insensitive", "Été", {"éTÉ"}, {"ete"}},
        Comparing{"Truthy",
                  "output: boolean\ncompare: {mode: truthy, either-order: false}",
                  "true",
                  {"yes", "2"},
                  {"0", "None", "[]"}},
        Comparing{"Boolean", "output: boolean", "false", {"False", "0"}, {"1", "no"}},
        Comparing{"BigInteger",
                  "output: integer",
                  "100000000000000000000",
                  {"100000000000000000000", "1e20"},
                  {"100000000000000000001", "100000000000000000001.0"}},
        Comparing{"Nested",
                  "output: {type: list, of: {type: list, of: integer}}",
                  "[[1], [2, 3]]",
                  {"[(1,), (2, 3)]", "1\n2 3"},
                  {"[1, 2, 3]", "1 2\n3"}},
        Comparing{"Strings",
                  "output: {type: list, of: string}",
                  "[a b, (None)]",
                  {"['a b', \"(None)\"]", "a b\n(None)"},
                  {"a b (None)"}},
        Comparing{
            "Any", "output: any", "{a: [null, true]}", {"{'a': [None, True]}"}, {"{'a': [None, 1]}", "{}"}},
        Comparing{
            "Grid", "output: {type: grid, symbols: '.#'}", "['.#', '##']", {".#\n##\n"}, {"#.\n##", ".###"}},
        Comparing{"CheckerFunction",
                  "inputs: [integer]\nchecker: check.py\n" + integers,
                  "[3, 4]",
                  {"[7]", "1 6"},
                  {"[8]", "seven"},
                  "lambda n,e,a:sum(a)==n"},
        Comparing{"CheckerProgram",
                  "inputs: [integer]\nchecker: check.py\n" + integers,
                  "[3, 4]",
                  {"[7]"},
                  {"[8]"},
                  "n,e,a=map(eval,open(0));print(sum(a)==n)"},
        Comparing{"CheckerOfText",
                  "checker: check.py",
                  "aa",
                  {"bb"},
                  {"b"},
                  "def same(i,e,a):return len(a)==len(e)"},
        Comparing{"KattisChecker",
                  "checker: {file: check.py, protocol: kattis}",
                  "aa",
                  {"bb"},
                  {"b"},
                  "import sys;exit(43-(len(open(sys.argv[2]).read().strip())==len(input())))"}),
    [](const auto& row) { return row.param.name; });

struct Taking {
  std::string name, keys, reference;
  std::vector<std::string> right, wrong;
  std::string invalid;  ///< An input that breaks a rule.
  Files files;
};

class Challenges : public ::testing::TestWithParam<Taking> {};

TEST_P(Challenges, GenerateJudgeAndExport) {
  const Taking& row = GetParam();
  const Scratch scratch;
  const std::string folder = scratch / "c";
  scratch.write("c/challenge.yaml", row.keys + "\nreference: reference.py");
  scratch.write("c/reference.py", row.reference);
  for (const auto& [name, text] : row.files) scratch.write("c/" + name, text);
  const bool takes_input = row.keys != "inputs: []";
  const std::string count = !takes_input ? "--count=1" : "--count=8";
  const Finished made = run_caddie({"gen", folder, count, "--seed=1", "--out", folder + "/random.yaml"});
  ASSERT_EQ(made.status, 0) << made.err;
  const Finished validated = run_caddie({"validate", folder});
  EXPECT_EQ(validated.status, 0) << validated.out << validated.err;
  expect_verdicts(scratch, "c", row.right, "accepted");
  expect_verdicts(scratch, "c", row.wrong, "wrong-answer");

  const Finished exported = run_caddie({"export", "kattis", folder, "--out", scratch / "p"});
  EXPECT_TRUE(fs::exists(scratch / "p/submissions/accepted/reference.py")) << exported.out << exported.err;
  const auto status = [&](const std::string& input) {
    return run_program({"python3", scratch / "p/input_validators/declarations.py"}, input).status;
  };
  for (const auto& file : list_folder(scratch / "p/data/secret")) {
    if (file.extension() != ".in") continue;
    EXPECT_EQ(status(read_file(file, mebibyte)), 42) << read_file(file, mebibyte);
  }
  EXPECT_EQ(status(row.invalid), 43);
  EXPECT_EQ(run_caddie({"solve", folder}, row.invalid).status, takes_input ? 2 : 0);
}

INSTANTIATE_TEST_SUITE_P(
    Each, Challenges,
    ::testing::Values(
        Taking{"NoInput",
               "inputs: []",
               "print('a\\nb')",
               {"print('a');print('b')", "lambda:'a\\nb'"},
               {"print('a')"},
               "1\n"},
        Taking{"BigIntegers",
               "inputs: [{type: integer, min: 0, max: 1000000000000000000000000}]\noutput: integer",
               "lambda n:n+1",
               {"lambda n:-~n", "print(int(input())+1)"},
               {"lambda n:int(n+1.)"},
               "-1\n"},
        Taking{"Float",
               "inputs: [{type: float, min: 0, max: 9}]\noutput: float",
               "lambda x:x/3",
               {"print('%.8f'%(float(input())/3))"},
               {"lambda x:x*.333"},
               "9.5\n"},
        Taking{"Several",
               "inputs: [{name: s, type: string, alphabet: 'a b', length: [0, 5]}, {name: n, type: integer, "
               "values: [0, 2, 5]}, "
               "{name: b, type: boolean}]\noutput: integer",
               "lambda s,n,b:len(s)*n+b",
               {"print(len(input())*int(input())+(input()>'g'))", "lambda s:lambda n:lambda b:len(s)*n+b"},
               {"lambda s,n,b:len(s.strip())*n+b"},
               "ab\n3\ntrue\n"},
        Taking{"Lines",
               "inputs: [{type: string, multiline: true, alphabet: ab, length: [1, 9]}]\noutput: integer",
               "lambda s:s.count('\\n')+s.count('a')",
               {"s=open(0).read();print(len(s)-s.count('b')-1)"},
               {"lambda s:0"},
               "c\n"},
        Taking{"SortedList",
               "inputs: [{type: list, sorted: true, distinct: true, length: [1, 6], of: {type: integer, min: "
               "0, max: 9}}]\n"
               "output: integer",
               "lambda a:max(a)-len({*a})",
               {"lambda a:a[-1]-len(a)"},
               {"lambda a:a[0]-len(a)"},
               "[2,1]\n"},
        Taking{"Matrix",
               "inputs: [{type: list, rectangular: true, length: [1, 3], of: {type: list, length: [1, 3], "
               "of: boolean}}]\n"
               "output: {type: list, of: {type: list, of: boolean}}",
               "lambda m:[*map(list,zip(*m))]",
               {"lambda m:zip(*m)"},
               {"lambda m:m"},
               "[[true],[true,true]]\n"},
        Taking{
            "GridAndNumber",
            "inputs: [{name: g, type: grid, symbols: '.#O', counts: {O: 1}, rows: [3, 6], columns: [3, 6], "
            "border: {symbol: '#'}}, {name: n, type: integer, min: 0, max: 9}]\noutput: integer",
            "lambda g,n:str(g).count('.')+n",
            {"g,n=open(0).read().split('\\n\\n');print(g.count('.')+int(n))"},
            {"lambda g,n:n"},
            "###\n#O.\n###\n\n1\n"},
        Taking{"Distinct",
               "inputs: [{type: integer, min: 0, max: 99}]\noutput: {type: string, values: [odd, "
               "even]}\ncompare: distinct",
               "lambda n:['even','odd'][n%2]",
               {"lambda n:n%2", "print('xy'[int(input())%2])"},
               {"lambda n:n%4", "lambda n:0"},
               "x\n"},
        Taking{"Truthy",
               "inputs: [{type: integer, min: 0, max: 99}]\noutput: boolean\ncompare: truthy",
               "lambda n:n%3>0",
               {"lambda n:n%3", "lambda n:n%3<1"},
               {"lambda n:n%2"},
               "100\n"},
        Taking{"OwnFunctions",
               "inputs: [{type: integer, min: 0, max: 999}]\noutput: integer\ngenerator: g.py\nvalidator: "
               "v.py\noracle: o.js",
               "lambda n:n//2",
               {"lambda n:n/2"},
               {"lambda n:n//3"},
               "3\n",
               {{"g.py", "lambda seed:seed%500*2"}, {"v.py", "lambda n:n%2<1"}, {"o.js", "n=>n>>1"}}},
        Taking{"OwnPrograms",
               "generator: g.sh\nvalidator: v.py",
               "print(sum(map(int,input().split())))",
               {"print(eval(input().replace(' ','+')))"},
               {"print(input().split()[0])"},
               "1 2 3\n",
               {{"g.sh", "read n;echo $((n%97)) $((n%89))"},
                {"v.py", "import re;exit(not re.fullmatch('[0-9]+ [0-9]+',input()))"}}}),
    [](const auto& row) { return row.param.name; });

TEST(OwnPrograms, AFaultInOneIsNeverTheAnswers) {
  for (const std::string key : {"reference", "checker", "generator"}) {
    const Scratch scratch;
    scratch.write("c/right.py", "lambda n:n");
    scratch.write("c/broken.py", "lambda *a:1/0");
    scratch.write("c/challenge.yaml", "inputs: [integer]\noutput: integer\ncases: [{input: 1, output: 1}]\n" +
                                          key + ": broken.py\n" +
                                          (key == "reference" ? "" : "reference: right.py"));
    const Finished judged = run_caddie({"judge", scratch / "c", scratch / "c/right.py"});
    EXPECT_EQ(judged.status, 3) << key;
    EXPECT_THAT(judged.out + judged.err, HasSubstr("broken.py"));
    EXPECT_EQ(run_caddie({"validate", scratch / "c"}).status, 1) << key;
  }
}

}  // namespace
}  // namespace caddie::testing
