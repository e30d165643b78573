// Judges the answers that the files in verdicts/ list, each on a small challenge.
#include "base/files.hpp"
#include "corpus/yaml.hpp"
#include "judge/judging.hpp"
#include "model/json.hpp"

namespace caddie::testing {
namespace {

struct Topic {
  std::string file;
  std::string name;
};

std::vector<Topic> topics() {
  std::vector<Topic> all;
  for (const auto& file : list_folder("tests/judge/verdicts")) {
    for (const auto& key : load_yaml(file).keys) all.push_back({file, key.scalar});
  }
  return all;
}

std::string text_at(const YamlNode& map, std::string_view key) {
  return map.find(key) != nullptr ? map.at(key).text() : "";
}

/// The verdict must not hang on how the answer is judged.
void expect_in_every_mode(Judging& judging, Expectation expectation) {
  expectation.said.clear();
  judging.settings.cold = true;
  judging.expect({expectation});
  judging.settings = {.jobs = 1};
  judging.expect({expectation});
  const std::vector<Case> all = judging.cases;
  for (const Case& one : all) {
    judging.cases = {one};
    EXPECT_NE(judging.judge(expectation).verdict, Verdict::accepted)
        << expectation.what << " on " << one.name;
  }
  judging.cases = all;
}

class Verdicts : public ::testing::TestWithParam<Topic> {};

TEST_P(Verdicts, AreTrue) {
  const YamlNode topic = load_yaml(GetParam().file).at(GetParam().name);
  const Languages languages;
  for (const auto& answer : topic.at("answers").list()) {
    const Language* language = languages.for_file("a." + answer.at("in").text());
    for (const Language* needed : {language, languages.find(text_at(answer, "needs"))})
      CADDIE_REQUIRE(needed == nullptr || needed->tool, needed->install);
  }
  const Scratch scratch;
  scratch.write("challenge.yaml", to_yaml(topic.at("challenge").value()));
  Judging judging(scratch.path());
  for (const auto& answer : topic.at("answers").list()) {
    answer.allow_keys(
        {"in", "code", "is", "says", "never", "called", "sidecar", "needs", "in_every_mode", "bytes"});
    Expectation expectation{answer.at("code").text(), "a." + answer.at("in").text(), answer.at("code").text(),
                            answer.find("is") != nullptr ? answer.at("is").text() : "accepted",
                            text_at(answer, "says")};
    if (const auto* sidecar = answer.find("sidecar")) expectation.sidecar = to_yaml(sidecar->value());
    expectation.unsaid = text_at(answer, "never");
    if (const auto* called = answer.find("called")) expectation.called = called->boolean();
    if (const auto* bytes = answer.find("bytes")) expectation.bytes = bytes->integer({0, 9999});
    judging.expect({expectation});
    if (answer.find("in_every_mode") != nullptr) expect_in_every_mode(judging, expectation);
  }
}

INSTANTIATE_TEST_SUITE_P(Listed, Verdicts, ::testing::ValuesIn(topics()), [](const auto& listed) {
  return replace_all(std::filesystem::path(listed.param.file).stem().native(), "-", "_") + '_' +
         listed.param.name;
});

}  // namespace
}  // namespace caddie::testing
