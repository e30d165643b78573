#include <rapidcheck.h>

#include <set>

#include "base/digest.hpp"
#include "cases/typed/enumerator.hpp"
#include "cases/typed/random_value.hpp"
#include "cases/typed/shrink.hpp"
#include "cases/typed/simpler.hpp"
#include "corpus/type_file.hpp"
#include "model/json.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

constexpr GridSize limit{7, 7};

/// From a YAML list of declarations.
std::vector<Input> declare(const std::string& yaml) {
  std::vector<Input> inputs;
  const YamlNode root = parse_yaml(yaml, "inputs");
  for (const YamlNode& node : root.list()) inputs.push_back({"input", read_type(node)});
  return inputs;
}

struct Sample {
  std::string yaml;
  cases::Count size;  ///< Worked out by combinatorics; `vast` if there are too many to list.
};

const std::vector<Sample> samples{
    {"[]", 1},
    {"[boolean, {type: integer, min: -2, max: 4}]", 14},
    {"[{type: integer, min: 99999999999999999999998, max: 100000000000000000000003}]", 6},
    {"[{type: string, values: [rock, paper, scissors]}]", 3},
    {"[{type: string, alphabet: aé😀, length: [0, 3]}]", 1 + 3 + 9 + 27},
    {"[{type: list, length: [2, 3], of: {type: integer, min: 1, max: 4}}]", 16 + 64},
    {"[{type: list, length: [0, 9], distinct: true, of: {type: integer, min: 1, max: 4}}]",
     1 + 4 + 12 + 24 + 24},
    {"[{type: list, length: 3, sorted: true, of: {type: integer, min: -2, max: 2}}]", 35},
    {"[{type: list, length: 20, sorted: true, distinct: true, of: {type: integer, min: 0, max: 21}}]", 231},
    {"[{type: list, length: 2, sorted: true, of: {type: string, alphabet: ba, length: [1, 2]}}]", 21},
    {"[{type: list, length: [0, 2], rectangular: true, of: {type: list, length: [1, 2], of: boolean}}]",
     1 + 6 + 20},
    {"[{type: grid, symbols: .FO, counts: {O: 1}, rows: [1, 2], columns: [1, 3]}]",
     1 + 4 + 12 + 4 + 32 + 192},
    {"[{type: grid, symbols: ab, counts: {a: [1, 2], b: [2, 9]}, rows: 2, columns: 2}]", 4 + 6},
    {"[{type: grid, symbols: .X, square: true, rows: [1, 3], columns: [1, 3]}, boolean]", 2 * (2 + 16 + 512)},
    {"[{type: grid, symbols: ' #x', counts: {x: 1}, rows: [1, 6], columns: [1, 6], border: {symbol: '#', "
     "thickness: 2}}]",
     1 + 4 + 4 + 32},
    {"[{type: integer, min: -1000000000000000000000000000000, max: 1000000000000000000000000000000}]",
     cases::vast},
    {"[{type: float, min: 0.25, max: 1e300}, float]", cases::vast},
    {"[string, {type: string, multiline: true}]", cases::vast},
    {"[{type: list, distinct: true, of: {type: list, sorted: true, of: integer}}]", cases::vast},
    {"[{type: list, rectangular: true, of: string}]", cases::vast},
    {"[{type: grid, symbols: .XO, layout: indented}]", cases::vast},
};

bool is_valid(const Values& values, const std::vector<Input>& inputs) {
  return std::equal(values.begin(), values.end(), inputs.begin(), inputs.end(),
                    [](const Value& value, const Input& input) { return !value_fault(value, input.type); });
}

template <typename Property>
void expect_property(Property property) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  EXPECT_TRUE(rc::check(property));
}

struct Drawn {
  std::vector<Input> inputs;
  Values values;
};

/// For use inside a property.
Drawn draw() {
  const std::size_t sample =
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, samples.size()));
  const auto taste = static_cast<cases::Taste>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 4)));
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  const std::vector<Input> inputs = declare(samples[sample].yaml);
  return {inputs, cases::random_values(random, cases::with_default_bounds(inputs, limit).inputs, taste, 49)};
}

TEST(Typed, RandomValuesAreValid) {
  expect_property([] {
    const Drawn drawn = draw();
    RC_ASSERT(is_valid(drawn.values, drawn.inputs));
  });
}

TEST(Typed, AnyNumberOfASpaceIsValid) {
  expect_property([] {
    const std::vector<Input> inputs = draw().inputs;
    const cases::Space space = cases::space_of(cases::with_default_bounds(inputs, limit).inputs);
    const Value values =
        space.at(Random(*rc::gen::arbitrary<std::uint64_t>()).between<cases::Count>(0, space.size - 1));
    RC_ASSERT(is_valid(*values.get<Values>(), inputs));
  });
}

TEST(Typed, ShrinkingEndsAtAValidFailingLocalMinimum) {
  expect_property([] {
    const Drawn drawn = draw();
    // A bug with no pattern: it strikes the start, and a share of all other inputs.
    const std::string salt = std::to_string(*rc::gen::arbitrary<unsigned>());
    const char threshold = *rc::gen::element('1', '4', 'c');
    const auto fails = [&](const Values& values) {
      return values == drawn.values || digest_of(salt + to_json(values))[0] < threshold;
    };
    const auto find_failing = [&](std::span<const Values> batch) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < batch.size(); ++index) {
        RC_ASSERT(is_valid(batch[index], drawn.inputs));
        if (fails(batch[index])) return index;
      }
      return std::nullopt;
    };
    const cases::Shrunk shrunk =
        cases::shrink(drawn.values, drawn.inputs, find_failing, [] { return false; });
    RC_ASSERT(shrunk.minimal);
    RC_ASSERT(fails(shrunk.values));
    RC_ASSERT(cases::each_simpler(shrunk.values, drawn.inputs, [&](const Value& step) {
      return !is_valid(*step.get<Values>(), drawn.inputs) || !fails(*step.get<Values>());
    }));
  });
}

TEST(Typed, ShrinkingFindsTheEvidentMinimum) {
  struct Row {
    std::string yaml, start;
    bool (*fails)(const std::string& text);
    std::string minimum;
  };
  const std::vector<Row> rows{
      {"[integer]", "-987654321987654321987654321\n",
       [](const std::string& text) { return text.size() > 22 && text[0] != '-'; },
       "1000000000000000000000\n"},
      {"[float]", "-731.4159\n", [](const std::string& text) { return std::abs(std::stod(text)) > 2; },
       "3.0\n"},
      {"[string]", "The quick, brown fox\n",
       [](const std::string& text) { return text.find(',') != std::string::npos; }, ",\n"},
      {"[{type: list, of: integer, length: [2, 9]}]", "[5,-70,300,8]\n",
       [](const std::string& text) { return text.find('-') != std::string::npos; }, "[0,-1]\n"},
      {"[{type: list, rectangular: true, of: {type: list, of: boolean}}]", "[[false,false],[false,true]]\n",
       [](const std::string& text) { return text.find("true") != std::string::npos; }, "[[true]]\n"},
      {"[{type: grid, symbols: .FO, counts: {O: 1}}]", "FFF.\n.O.F\nFF.F\n",
       [](const std::string& text) { return text.find("O.F") != std::string::npos; }, "O.F\n"},
      {"[{type: grid, symbols: .X, square: true}]", "...\n..X\n...\n",
       [](const std::string& text) { return text.find('X') != std::string::npos; }, "X\n"},
  };
  for (const Row& row : rows) {
    const std::vector<Input> inputs = declare(row.yaml);
    const auto find_failing = [&](std::span<const Values> batch) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < batch.size(); ++index) {
        if (row.fails(render_inputs(batch[index], inputs))) return index;
      }
      return std::nullopt;
    };
    const Values start = parse_inputs(row.start, inputs);
    EXPECT_EQ(render_inputs(cases::shrink(start, inputs, find_failing, [] { return false; }).values, inputs),
              row.minimum);
    EXPECT_FALSE(cases::shrink(start, inputs, find_failing, [] { return true; }).minimal);
  }
}

TEST(Typed, EnumerationGivesEveryValidInputAndSaysSo) {
  for (const Sample& sample : samples) {
    SCOPED_TRACE(sample.yaml);
    const Challenge challenge{.typed = true, .inputs = declare(sample.yaml)};
    EXPECT_EQ(cases::space_of(cases::with_default_bounds(challenge.inputs, {24, 24}).inputs).size,
              sample.size);
    std::set<std::string> seen;
    cases::Enumerator enumerator(challenge);
    while (!enumerator.finished() && seen.size() < 2000) {
      const std::vector<std::string> inputs = enumerator.take(100);
      for (const std::string& input : inputs) EXPECT_NO_THROW(parse_inputs(input, challenge.inputs));
      seen.insert(inputs.begin(), inputs.end());
      enumerator.settle(inputs.size());
    }
    EXPECT_EQ(enumerator.coverage().whole, sample.size != cases::vast);
    if (sample.size == cases::vast) continue;
    EXPECT_EQ(seen.size(), sample.size);
    EXPECT_EQ(enumerator.coverage().inputs, sample.size);
  }
}

TEST(Typed, CoverageNamesOnlyWhatIsComplete) {
  const Challenge challenge{.typed = true, .inputs = declare("[{type: grid, symbols: .FO, counts: {O: 1}}]")};
  cases::Enumerator enumerator(challenge);
  std::size_t squares = 0;
  while (squares < 9 * 256) {
    EXPECT_NE(enumerator.coverage().description, "every input up to 3×3");
    const std::vector<std::string> inputs = enumerator.take(1000);
    if (parse_grid(inputs[0], challenge.inputs[0].type.grid).size() == GridSize{3, 3})
      squares += inputs.size();
    enumerator.settle(inputs.size());
  }
  EXPECT_EQ(enumerator.coverage().description, "every input up to 3×3");
  EXPECT_EQ(enumerator.coverage().inputs, 1 + 2 * 4 + 2 * 12 + 32 + 2 * 192 + 2304);
}

TEST(Typed, BoundariesAreLikely) {
  const std::vector<Input> inputs =
      declare("[{type: integer, min: -5000000000, max: 100000000000000000000}]");
  Random random(1);
  std::set<std::string> seen;
  for (int draws = 0; draws < 100; ++draws)
    seen.insert(to_json(cases::random_values(random, inputs, cases::Taste::boundary, 1)[0]));
  EXPECT_THAT(seen, ::testing::IsSupersetOf({"-5000000000", "0", "100000000000000000000"}));
}

}  // namespace
}  // namespace caddie::testing
