#include "corpus/task_file.hpp"

#include "corpus/challenge_file.hpp"
#include "corpus/corpus.hpp"
#include "corpus/corrections.hpp"
#include "corpus/submissions.hpp"
#include "corpus/task_parse.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

constexpr std::string_view mirror = R"({"train": [{"input": [[1, 2]], "output": [[2, 1]]}],
                                        "test": [{"input": [[3, 4]]}]})";

std::vector<std::string> cases_in(std::string_view text) {
  std::vector<std::string> cases;
  for (const Tier& tier : parse_task(text, "t.json")) {
    for (const Case& stored : tier.cases)
      cases.push_back(tier.where(stored).prefix() + stored.name + ' ' + stored.input +
                      stored.output.value_or("?"));
  }
  return cases;
}

TEST(TaskFile, GivesCanonicalCasesHoweverItWasSaved) {
  EXPECT_THAT(
      cases_in("\xEF\xBB\xBF{\"name\": \"x\", \"about\": {\"train\": [1, {\"input\": 2}]},\r\n"
               "\"arc_gen\": [{\"output\": [ ], \"id\": [[7]], \"input\": [[], [10, -1], [2.0]]}],\r\n"
               "\"test\": [{\"input\": [[3]], \"output\": null},\r\n{\"input\": [[4]]}],\r\n"
               "\"Train\": [{\"Input\": [[1,\r\n2]], \"output\": [[99999999999999999999]]}]}"),
      ElementsAre("t.json:5: examples/1 [[1,2]]\n[[99999999999999999999]]", "t.json:3: test/1 [[3]]\n?",
                  "t.json:4: test/2 [[4]]\n?", "t.json:2: arc-gen/1 [[],[10,-1],[2]]\n[]"));
}

TEST(TaskFile, NamesTheLineAndCaseOfAFault) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"", "t.json:1: not valid JSON: it is empty"},
           {"{\"train\": [\n{\"input\": [[1", "t.json:2: not valid JSON: it ends too soon"},
           {"{\"train\": []}\n{}", "t.json:2: not valid JSON: extra data"},
           {"{\"train\": []}", "t.json:1: not a task"},
           {"[]", "t.json:1: expected an object with `train` and `test`; found a list"},
           {"{\n\"train\": {}}", "t.json:2: expected a list of cases; found an object"},
           {"{\"train\": [{\"input\": [\n1]}]}", "t.json:2: examples/1: expected a row"},
           {"{\"train\": [{\"input\": [[[1]]]}]}", "examples/1: expected an integer; found a list"},
           {"{\"train\": [{\"input\": [[1,\n\"a\"]]}]}",
            "t.json:2: examples/1: the cell \"a\" is not an integer"},
           {"{\"train\": [{\"input\": [[1,\n\n0.5]]}]}", "t.json:3: examples/1: the cell 0.5 is not"},
           {"{\"train\": [{\"input\": [[1]]}]}", "examples/1: it has no `output`"},
           {"{\"test\": [{\"output\": [[1]]}]}", "test/1: it has no `input`"},
           {"{\"test\": [{\"input\": [[1]], \"input\": [[2]]}]}", "\"input\" is there twice"},
           {"{\"test\": [{\"input\": [[1]]}], \"test\": []}", "\"test\" is there twice"}}) {
    EXPECT_THAT(refusal([&text = text] { parse_task(text, "t.json"); }), HasSubstr(fault)) << text;
  }
}

TEST(TaskFile, IsFoundAmongOtherFilesWithoutReadingItsCases) {
  const Scratch scratch;
  scratch.write("a.json", mirror);
  scratch.write("broken.json", R"({"train": [{"inp)");
  scratch.write("imported.json", mirror);
  scratch.write("imported/challenge.yaml", "");
  scratch.write("package.json", R"({"test": "make", "sets": {"train": []}})");
  scratch.write("notes.txt", mirror);
  const Corpus corpus(scratch.path());
  EXPECT_THAT(corpus.challenge_paths(),
              ElementsAre(scratch / "a.json", scratch / "broken.json", scratch / "imported"));
  const Challenge broken = load_challenge(corpus.locate("broken"));
  EXPECT_EQ(broken.freedoms.entry, "p");
  EXPECT_THAT(refusal([&] { list_tiers(broken); }), HasSubstr("broken.json:1: not valid JSON"));
}

TEST(TaskFile, LeavesOutACaseWithNoOutputAndFollowsCorrections) {
  const Scratch scratch;
  const std::string file = scratch.write("a.json", mirror);
  const auto corrected = [&](const std::vector<std::string>& keys) {
    return Corrections(keys).challenge_of(load_declarations(file), file);
  };
  const Challenge plain = corrected({});
  EXPECT_TRUE(load_tier(list_tiers(plain).at(1), plain).cases.empty());
  EXPECT_THAT(unsolved_task_cases(plain), ElementsAre("test/1"));

  const Challenge as_text = corrected({"output={type: grid, symbols: '12'}"});
  EXPECT_EQ(load_tier(list_tiers(as_text).at(0), as_text).cases.at(0).output, "21");
  const Challenge bounded = corrected({"inputs.0.of.of.max=1"});
  EXPECT_THAT(refusal([&] { load_tier(list_tiers(bounded).at(0), bounded); }),
              HasSubstr("a.json:1: examples/1: "));
}

TEST(Submissions, AreFilesNamedAfterTheChallengeOrInItsFolder) {
  const Scratch scratch;
  const Challenge task = load_challenge(scratch.write("a.json", mirror));
  for (const char* name : {"A.py", "A.py.yaml", "a.md", "ab.py", "a/ann.rb"}) scratch.write(name, "");
  EXPECT_THAT(list_submissions(task, scratch.path()), ElementsAre(scratch / "A.py", scratch / "a/ann.rb"));
}

}  // namespace
}  // namespace caddie::testing
