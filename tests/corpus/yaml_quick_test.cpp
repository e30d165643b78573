// The quick reader and yaml-cpp must give the same nodes, places and faults.
#include "corpus/yaml_quick.hpp"

#include <fmt/core.h>

#include <random>

#include "base/files.hpp"
#include "base/text.hpp"
#include "corpus/yaml.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text is in several pieces.
/// Case files in the styles that Caddie, other programs and people write.
const std::vector<std::string> styles{
    "format: 1\ncases:\n  - name: a b\n    input: |\n      #.é\n\n       .#\n    output: "
    "\"x\\ty\\n\\u00e9\"\n"
    "  - input: |\n      [[1,2]]\n    output: -7\n",
    "cases:\n- input: 'it''s\n\n    long\n\n    '\n  output:\n  - - 0\n    - 1\n  - - null\n- input: a b\n   "
    " c\n"
    "  output: \"one \\\n    \\ two\"\n",
    "---\n# note\ncases:\n  - {input: [[1, 2], [3,\n      4]], output: {a: 'é', b: ~}}  # note\n\n  - "
    "{input: [], output: x}\n",
    "{\"cases\": [{\"input\": [1.5, true], \"output\": \"a\"},\n {\"input\":\"b\",\"output\":[]}], "
    "\"format\": 1}\n",
    "cases:\n  - input: |2-\n        a\n      b\n    output: |+\n      c\n\n  - input: |\n      d\n      "
    "e\n\n      f\n"
    "    output: |-\n      g\n",
    "run: [\"{tool}\", -w, --all, --]\nflag: -[a-z]+\ncases: [-x]\n",
    "cases:\n- |\n x\n- |-\n y\n"};
// NOLINTEND(bugprone-suspicious-missing-comma)

std::string spelled(const YamlNode& node) {
  std::string text = fmt::format("({} {}:{} {}{} {}", static_cast<int>(node.form), node.line, node.column,
                                 node.plain, node.literal, quote(node.scalar, 1000));
  for (const auto& key : node.keys) text += spelled(key);
  for (const auto& item : node.items) text += spelled(item);
  return text + ')';
}

template <typename Parse>
std::string outcome(Parse parse, const std::string& text) {
  try {
    std::string items;
    const YamlNode root =
        parse(text, "f", "cases", [&](const YamlNode& item) { items += spelled(item) + '\n'; });
    return items + spelled(root);
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string mutated(std::mt19937& random) {
  static const std::vector<std::string> pieces{
      " ",   " ",   "  ",  "\n",   "\n",  "\n  ", "\n    ",  "\n      ", "\t",    "\r",  "-",
      "- ",  ":",   ": ",  ",",    "?",   "? ",   "#",       " #",       "[",     "]",   "{",
      "}",   "'",   "\"",  "\\",   "|",   ">",    "+",       "2",        "&a ",   "*a",  "!t ",
      "%",   "@",   "`",   "~",    "a",   "é",    "\u00A0",  "\u0085",   "\\x9f", "\\0", "\\/",
      "\\e", "\\L", "\\_", "<<: ", "---", "...",  "\n---\n", "\n...\n",  "\xFF"};
  std::string text = styles[random() % styles.size()];
  for (auto edits = 1 + random() % 4; edits > 0; --edits) {
    const std::size_t at = random() % (text.size() + 1);
    if (random() % 3 == 0) text.erase(at, random() % 20 == 0 ? text.size() : 1 + random() % 4);
    if (random() % 4 > 0) text.insert(at, pieces[random() % pieces.size()]);
  }
  return random() % 5 == 0 ? replace_all(text, "\n", "\r\n") : text;
}

struct NoEvents : YAML::EventHandler {
  using Mark = const YAML::Mark&;
  using Text = const std::string&;
  void OnDocumentStart(Mark) override {}
  void OnDocumentEnd() override {}
  void OnNull(Mark, YAML::anchor_t) override {}
  void OnAlias(Mark, YAML::anchor_t) override {}
  void OnScalar(Mark, Text, YAML::anchor_t, Text) override {}
  void OnSequenceStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}
};

TEST(QuickYaml, TakesTheCommonStyles) {
  for (const std::string& style : styles) {
    for (const std::string& text : {style, replace_all(style, "\n", "\r\n")}) {
      NoEvents events;
      EXPECT_TRUE(send_common_yaml(text, events)) << text;
      EXPECT_EQ(outcome(parse_yaml, text), outcome(parse_any_yaml, text)) << text;
    }
  }
}

TEST(QuickYaml, AgreesWithYamlCppOnTheShippedSettings) {
  std::size_t quick = 0;
  for (const char* folder : {"languages", "submissions", "tests"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.path().extension() != ".yaml") continue;
      const std::string text = read_file(entry.path(), mebibyte);
      NoEvents events;
      quick += send_common_yaml(text, events) ? 1 : 0;
      EXPECT_EQ(outcome(parse_yaml, text), outcome(parse_any_yaml, text)) << entry.path();
    }
  }
  EXPECT_GT(quick, 100U);
}

TEST(QuickYaml, AgreesWithYamlCppOnDamagedFiles) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same files in every run.
  for (int round = 0; round < 20'000; ++round) {
    const std::string text = mutated(random);
    ASSERT_EQ(outcome(parse_yaml, text), outcome(parse_any_yaml, text)) << printable(text, true);
  }
}

}  // namespace
}  // namespace caddie::testing
