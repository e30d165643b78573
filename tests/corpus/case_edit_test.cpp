#include "corpus/case_edit.hpp"
#include "base/text.hpp"
#include "corpus/case_file.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

struct Edit {
  std::string before;
  std::string after;
};

/// As they are, and as Windows saves them.
std::vector<Edit> both_ways(std::vector<Edit> edits) {
  const auto on_windows = [](const std::string& text) {
    return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n");
  };
  for (std::size_t index = edits.size(); index-- > 0;) {
    if (edits[index].before.find('\n') == std::string::npos) continue;
    edits.push_back({on_windows(edits[index].before), on_windows(edits[index].after)});
  }
  return edits;
}

/// Fills in `output` wherever one is missing, and the digest "abc".
std::string filled(const std::string& text, const std::string& output) {
  const Scratch scratch;
  const std::string file = scratch.write("edge.yaml", text);
  const Challenge challenge{.inputs = {{"input", {.multiline = true}}}, .output = {.multiline = true}};
  std::vector<Case> cases = load_case_file(file, challenge, [](const InputError&) {}).cases;
  for (Case& stored : cases) {
    stored.output = output;
    if (stored.recipe) stored.recipe->digest = "abc";
  }
  fill_in_cases(file, cases);
  return scratch.read("edge.yaml");
}

TEST(CaseEdit, FillsInWhatIsMissingAndNothingElse) {
  for (const Edit& edit : both_ways({
           {"# top\ncases:\n  - input: a # why\n\n  # next\n  - input: b\n    output: kept\n",
            "# top\ncases:\n  - input: a # why\n    output: x\n\n  # next\n  - input: b\n    output: kept\n"},
           {"cases:\n- input: |\n    ##\n    ##\n  # end\nformat: 1",
            "cases:\n- input: |\n    ##\n    ##\n  output: x\n  # end\nformat: 1\n"},
           {"cases:\n  -\n    input: a\n  -\n    input: b\n",
            "cases:\n  -\n    input: a\n    output: x\n  -\n    input: b\n    output: x\n"},
           {"cases:\n  - input: |+\n      a\n\n  - {input: b}\n",
            "cases:\n  - input: |+\n      a\n\n    output: x\n  - {input: b, output: \"x\"}\n"},
           {"cases:\n  - output:  # later\n    input: a\n", "cases:\n  - output: x  # later\n    input: a\n"},
           {"cases: [{input: é}, {input: 'it''s }', }, {input: [1], output: ~}]\n",
            "cases: [{input: é, output: \"x\"}, {input: 'it''s }', output: \"x\" }, {input: [1], output: "
            "\"x\"}]\n"},
           {"{\"cases\": [\n  {\"input\": \"a\\\"\"  # }\n  }]}\n",
            "{\"cases\": [\n  {\"input\": \"a\\\"\", \"output\": \"x\"  # }\n  }]}\n"},
           {"cases:\n  - recipe: {strategy: s, seed: 1}\n",
            "cases:\n  - recipe: {strategy: s, seed: 1}\n    digest: \"abc\"\n"},
           {"cases: [{inptu: a}, {input: b}]\n", "cases: [{inptu: a}, {input: b}]\n"},
       })) {
    EXPECT_EQ(filled(edit.before, "x"), edit.after);
  }
  EXPECT_EQ(
      filled("cases:\n- input: a\n  output: # rows\n- input: b\n", "#@\n @"),
      "cases:\n- input: a\n  output: | # rows\n    #@\n     @\n- input: b\n  output: |\n    #@\n     @\n");
}

TEST(CaseEdit, RefusesAnEditThatWouldChangeAnythingElse) {
  EXPECT_THAT(refusal([] { filled("cases:\n  - &same {input: a}\n  - *same\n  - {input: b}\n", "x"); }),
              HasSubstr("cannot be edited safely"));
}

TEST(CaseEdit, Appends) {
  const Case added{"hunted/new", "a\nb\n", "c"};
  const std::string block = render_case(added);
  const std::string flow = R"({"name":"new","input":"a\nb\n","output":"c"})";
  for (const Edit& edit : both_ways({
           {"cases:\n", "cases:\n" + block},
           {"cases:\n  - input: x # mine", "cases:\n  - input: x # mine\n" + block},
           {"cases:\n  - input: |\n      ##\n# last\nformat: 1\n",
            "cases:\n  - input: |\n      ##\n" + block + "# last\nformat: 1\n"},
           {"cases:\n- input: x\n",
            "cases:\n- input: x\n" + replace_all('\n' + block, "\n  ", "\n").substr(1)},
           {"cases: [] # none\n", "cases: [" + flow + "] # none\n"},
           {"cases: [{input: x}]\n", "cases: [{input: x}, " + flow + "]\n"},
       })) {
    const Scratch scratch;
    append_cases(scratch.write("hunted.yaml", edit.before), {&added, 1});
    EXPECT_EQ(scratch.read("hunted.yaml"), edit.after);
  }
}

}  // namespace
}  // namespace caddie::testing
