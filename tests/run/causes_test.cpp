// Runs the sources of causes.yaml and shims.yaml in each language that is installed.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "corpus/challenge_file.hpp"
#include "corpus/yaml.hpp"
#include "judge/compilation.hpp"
#include "model/json.hpp"
#include "model/names.hpp"
#include "run/workers.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

using namespace std::chrono_literals;

const YamlNode& table() {
  static const YamlNode loaded = load_yaml("tests/run/causes.yaml");
  return loaded;
}

std::vector<std::string> listed_languages(bool with_own_interpreter) {
  const Languages languages;
  std::vector<std::string> ids;
  for (const auto& key : table().keys) {
    if (languages.find(key.text())->interpreter.has_value() == with_own_interpreter)
      ids.push_back(key.text());
  }
  return ids;
}

std::string test_name(const ::testing::TestParamInfo<std::string>& listed) {
  return replace_all(listed.param, "-", "_");
}

constexpr const char* integer_task =
    R"({"calls": [{"arguments": ["integer"], "oddity": 0}], "result": "integer",
  "is_decision": false, "is_sequence": false, "entry": null, "types": null, "header": "", "footer": ""})";

/// One source, compiled, that takes an integer.
class Subject {
 public:
  Subject(const Languages& languages, const std::string& id, const YamlNode& row) {
    const bool is_function = row.find("function") != nullptr;
    scratch_.write("challenge.yaml", "{inputs: [{name: n, type: integer}], output: integer}");
    challenge_ = load_challenge(scratch_.path());
    scratch_.write("a.yaml", is_function ? "{form: function, args: [{as: value}]}"
                                         : "{form: program, via: stdin, args: [{as: value}]}");
    answer_ =
        load_answer(scratch_.write("a", row.at(is_function ? "function" : "program").text()), languages, id);
    run::Settings settings{.time_limit = 30};
    // A recursion that only a limit ends need not fill a gigabyte first.
    if (std::ranges::count(texts_of(row, "causes"), "limit") > 0) settings.memory_limit = 256;
    workers_.emplace(challenge_, answer_, settings);
    is_compiled_ = !judge::compile_answer(workers_->runnable(), answer_, [] { return integer_task; });
    if (!is_function || !is_compiled_) return;
    const auto& functions = workers_->spare().driver.load().functions;
    answer_.sidecar.convention.entry = functions.empty() ? "" : functions[0].name;
  }

  bool is_compiled() const { return is_compiled_; }

  Observation observe(int n, std::optional<std::chrono::milliseconds> short_limit = {}) {
    const Case posed{.input = std::to_string(n) + '\n'};
    // A driver starts once, and anew only where a call ends it.
    const bool is_function = answer_.sidecar.convention.form == Form::function;
    const run::Isolation isolation = is_function ? run::Isolation::shared : run::Isolation::cold;
    return workers_->spare()
        .observe({challenge_, answer_.sidecar.convention, isolation, true, short_limit}, {&posed, 1})
        .at(0);
  }

  /// Whether it gives 2^n + 1 exactly.
  bool doubles(int n) {
    const Observation seen = observe(n);
    const std::string given = seen.returned ? to_json(*seen.returned) : std::string(trim(seen.out));
    // A power of two never ends in 9.
    std::string wanted = fmt::format("{:.0f}", std::ldexp(1, n));
    ++wanted.back();
    return given == wanted || given == '"' + wanted + '"';
  }

 private:
  Scratch scratch_;
  Challenge challenge_;
  Answer answer_;
  std::optional<run::Workers> workers_;
  bool is_compiled_ = false;
};

class Causes : public ::testing::TestWithParam<std::string> {};

TEST_P(Causes, AreToldApart) {
  const Languages languages;
  const Language& language = *languages.find(GetParam());
  CADDIE_REQUIRE(language.tool, language.install);
  for (const YamlNode& row : table().at(GetParam()).list()) {
    row.allow_keys({"function", "program", "causes", "doubles"});
    SCOPED_TRACE(row.items[0].text());
    Subject subject(languages, GetParam(), row);
    const auto causes = row.at("causes").texts();
    ASSERT_EQ(subject.is_compiled(), causes[0] != "compile-error");
    for (std::size_t i = 0; subject.is_compiled() && i < causes.size(); ++i) {
      const Observation seen = subject.observe(static_cast<int>(i) + 1,
                                               causes[i] == "limit" ? std::optional(150ms) : std::nullopt);
      EXPECT_EQ(seen.limit ? "limit" : name_of(seen.cause), causes[i])
          << "on " << i + 1 << ": " << seen.note << '\n'
          << seen.error_tail.substr(0, 600);
      EXPECT_TRUE(causes[i] != "unknown" || seen.crashed) << "on " << i + 1;
    }
    if (row.find("doubles") == nullptr) continue;
    const std::optional<int> bits = language.dialect.integer_bits;
    EXPECT_TRUE(subject.doubles(bits.value_or(200) - 1));
    EXPECT_TRUE(!bits || !subject.doubles(*bits + 1));
  }
}

TEST(Shims, AreNamedOnlyWhereTheyAreNeeded) {
  const Languages languages;
  const YamlNode rows = load_yaml("tests/run/shims.yaml");
  for (const YamlNode& row : rows.list()) {
    const Language& language = *languages.find(row.at("in").text());
    CADDIE_REQUIRE(language.tool, language.install);
    const Observation seen = Subject(languages, language.id, row).observe(3);
    EXPECT_EQ(seen.returned ? to_json(*seen.returned) : std::string(trim(seen.out)), "6")
        << seen.note << seen.error_tail;
    EXPECT_EQ(seen.run_as.substr(0, seen.run_as.find(',')), text_or(row, "as")) << row.items[1].text();
    EXPECT_EQ(seen.error_tail, "");
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Causes, ::testing::ValuesIn(listed_languages(false)), test_name);
// No package has these interpreters, so they run only with --gtest_also_run_disabled_tests.
INSTANTIATE_TEST_SUITE_P(DISABLED_OwnCopy, Causes, ::testing::ValuesIn(listed_languages(true)), test_name);

}  // namespace
}  // namespace caddie::testing
