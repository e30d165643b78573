#include "cases/likeness.hpp"

#include <set>

#include "cases/guess/bounds.hpp"
#include "cases/guess/nearness.hpp"
#include "cases/new_inputs.hpp"
#include "corpus/challenge_file.hpp"
#include "model/json.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

using cases::Distance;
using ::testing::Contains;
using ::testing::Each;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;

constexpr std::string_view one_integer = "[{name: n, type: integer}]";
constexpr std::string_view two_integers = "[{name: a, type: integer}, {name: b, type: integer}]";
constexpr std::string_view one_string = "[{name: s, type: string}]";
constexpr std::string_view one_list = "[{name: l, type: list, of: integer}]";
constexpr std::string_view one_matrix = "[{name: m, type: list, of: {type: list, of: integer}}]";

/// A challenge with no reference, whose inputs are guessed.
class Guessed {
 public:
  /// Each example is YAML for a case's input. With `outcomes`, such as "10", it is a decision.
  Guessed(std::string_view inputs, const std::vector<std::string>& examples, std::string_view statement = "",
          std::string_view outcomes = "") {
    std::string text = "inputs: " + std::string(inputs) +
                       "\noutput: " + (outcomes.empty() ? "integer" : "boolean") + "\ncases:\n";
    for (std::size_t at = 0; at < examples.size(); ++at) {
      const std::string output = outcomes.empty() ? "1" : outcomes[at] == '1' ? "true" : "false";
      text += "- {input: " + examples[at] + ", output: " + output + "}\n";
    }
    scratch_.write("challenge.yaml", text);
    scratch_.write("statement.md", statement);
    Challenge challenge = load_challenge(scratch_.path());
    cases::guess_inputs(challenge, cases::written_cases(challenge));
    tools_.emplace(std::move(challenge), languages_, run::Settings{});
  }

  judge::ChallengeTools& tools() { return tools_.value(); }

  /// Without their final newlines.
  std::vector<std::string> take(std::size_t count, std::optional<Distance> only = {}) {
    std::vector<std::string> inputs = cases::NewInputs(tools(), 1, only).take(count);
    for (std::string& input : inputs) input.pop_back();
    return inputs;
  }

  /// "like", or the distance and the step.
  std::string place(const std::string& input) {
    const cases::Placement place = cases::place_of(tools(), input + "\n");
    return place.distance == Distance::like
               ? "like"
               : (place.distance == Distance::edge ? "edge: " : "beyond: ") + place.step;
  }

  std::set<std::string> steps() {
    std::set<std::string> places;
    for (const std::string& input : take(300)) places.insert(place(input));
    return places;
  }

  /// Expects a hundred inputs that are not doubtful to pass the test.
  template <typename Test>
  void expect_all(Test test) {
    std::size_t tested = 0;
    for (const std::string& input : take(300)) {
      if (place(input).starts_with("edge")) continue;
      EXPECT_TRUE(test(parse_inputs(input + "\n", tools().challenge().inputs))) << input;
      ++tested;
    }
    EXPECT_GE(tested, 100);
  }

 private:
  Scratch scratch_;
  Languages languages_;
  std::optional<judge::ChallengeTools> tools_;
};

std::int64_t integer(const Value& value) {
  return *value.get<std::int64_t>();
}

std::vector<std::int64_t> integers(const Value& list) {
  std::vector<std::int64_t> numbers;
  for (const Value& item : *list.get<Values>()) numbers.push_back(integer(item));
  return numbers;
}

TEST(Bounds, AreThoseOfTheValuesSeen) {
  using cases::guess::bounded_like;
  const Type numbers{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  const Values lists{Value::List{1, 4}, Value::List{-2, 0, 7}};
  EXPECT_EQ(describe(bounded_like(numbers, lists, "")), "list of 2 to 3 integers from -2 to 7");
  EXPECT_EQ(describe(bounded_like(numbers, lists, "given a sorted list")),
            "list of 2 to 3 ascending integers from -2 to 7");
  EXPECT_EQ(bounded_like({}, Values{"hello", "my 01"}, "").alphabet, "abcdefghijklmnopqrstuvwxyz01 ");
  EXPECT_EQ(bounded_like({}, Values{"abc", "def"}, "").alphabet, "abcdef");
}

TEST(Assumptions, AMatrixStaysSquare) {
  Guessed determinant(
      one_matrix,
      {"[[1, 2], [3, 4]]", "[[2, 0, 1], [1, -3, 2], [4, 1, 1]]", "[[5, 1], [0, 2]]",
       "[[1, 0, 0, 2], [0, 3, 1, 0], [2, 2, 1, 1], [9, 0, 4, 1]]", "[[0, 1, 2], [3, 4, 5], [6, 7, 8]]"});
  EXPECT_THAT(cases::assumptions(determinant.tools()), Contains("m is square"));
  for (const std::string& input : determinant.take(300)) {
    const Values rows = *parse_json(input).get<Values>();
    for (const Value& row : rows) ASSERT_EQ(cases::size_of(row), std::ssize(rows)) << input;
  }
  EXPECT_THAT(determinant.steps(), AllOf(Contains("edge: a single item"), Contains("beyond: a longer list")));
}

TEST(Assumptions, InputsThatMayEachBeZeroMayNotAllBe) {
  Guessed divisor(two_integers, {"{a: 5, b: 20}", "{a: 9, b: 9}", "{a: 30, b: 1}", "{a: 1, b: 3}"},
                  "Take two non-negative integers.");
  EXPECT_EQ(divisor.place("0\n7"), "beyond: 0 for a");
  EXPECT_EQ(divisor.place("0\n0"), "edge: only zeros");
  EXPECT_EQ(Guessed(two_integers, {"{a: 0, b: 0}", "{a: 9, b: 4}", "{a: 3, b: 8}"}).place("0\n0"), "like");
}

TEST(Assumptions, ARangeOfLengthsRulesOutAnEmptyString) {
  const std::vector<std::string> words{"boat", "a", "trees"};
  EXPECT_THAT(Guessed(one_string, words, "You are given a word.").steps(), Contains("edge: an empty string"));
  EXPECT_THAT(Guessed(one_string, words, "You are given a word of 1 to 8 letters.").steps(),
              ::testing::Not(Contains("edge: an empty string")));
}

TEST(Assumptions, RelationsBetweenInputsAreKept) {
  Guessed(two_integers,
          {"{a: 5, b: 2}", "{a: 10, b: 10}", "{a: 30, b: 17}", "{a: 8, b: 3}", "{a: 21, b: 20}"})
      .expect_all([](const Values& values) { return integer(values[0]) >= integer(values[1]); });
  Guessed("[{name: a, type: string}, {name: b, type: string}]",
          {"{a: karolin, b: kathrin}", "{a: ab, b: cb}", "{a: toned, b: roses}", "{a: fizz, b: buzz}"})
      .expect_all(
          [](const Values& values) { return cases::size_of(values[0]) == cases::size_of(values[1]); });
  Guessed("[{name: s, type: string}, {name: i, type: integer}]",
          {"{s: abcde, i: 0}", "{s: abcde, i: 4}", "{s: golfers, i: 6}", "{s: xy, i: 1}"})
      .expect_all([](const Values& values) { return integer(values[1]) < cases::size_of(values[0]); });
  Guessed("[{name: l, type: list, of: integer}, {name: x, type: integer}]",
          {"{l: [4, 19, 7], x: 19}", "{l: [30, 2], x: 30}", "{l: [8, 5, 5, 11], x: 5}"})
      .expect_all([](const Values& values) {
        return std::ranges::count(integers(values[0]), integer(values[1])) > 0;
      });
}

TEST(Assumptions, PropertiesOfOneValueAreKept) {
  Guessed(one_integer, {"3", "7", "45", "101", "999"}).expect_all([](const Values& values) {
    return integer(values[0]) % 2 == 1;
  });
  Guessed(one_list, {"[9, 4, 4]", "[7, 2]", "[20, 11, 3, 2]"}).expect_all([](const Values& values) {
    return std::ranges::is_sorted(integers(values[0]), std::greater());
  });
  Guessed(one_list, {"[1, 2, 3, 4, 5, 6]", "[0, 1, 0, 1]", "[7, 9]", "[3, 3, 8, 1]"})
      .expect_all([](const Values& values) { return cases::size_of(values[0]) % 2 == 0; });
  Guessed(one_list, {"[2, 1, 3]", "[1, 2]", "[4, 1, 3, 2]", "[5, 3, 1, 2, 4, 6]"})
      .expect_all([](const Values& values) {
        std::vector<std::int64_t> items = integers(values[0]);
        std::ranges::sort(items);
        return items[0] == 1 && items.back() == std::ssize(items) &&
               std::ranges::adjacent_find(items) == items.end();
      });
  Guessed(one_list, {"[3, 40, 5]", "[6, 8, 100]", "[17, 2, 9]"}).expect_all([](const Values& values) {
    return cases::size_of(values[0]) == 3;
  });
  Guessed(one_list, {"[1, 0, 0, 1]", "[0, 1, 1]", "[1, 1, 0, 1, 0, 0, 1]"})
      .expect_all([](const Values& values) { return std::ranges::max(integers(values[0])) <= 1; });
}

TEST(Assumptions, TextKeepsItsShape) {
  const auto like = [](const std::vector<std::string>& examples, std::string_view statement = "") {
    std::vector<std::string> inputs = Guessed(one_string, examples, statement).take(100, Distance::like);
    EXPECT_EQ(inputs.size(), 100);
    return inputs;
  };
  EXPECT_THAT(like({"'2020-01-31'", "'1999-12-05'", "'2004-07-19'"}, "Given a date."),
              Each(MatchesRegex("(1999|20[012].)-(0[1-9]|1[0-2])-([01].|2[0-8])")));
  EXPECT_THAT(like({"the quick fox", "jumps", "over my lazy dog"}), Each(MatchesRegex("[a-z]+( [a-z]+)*")));
  EXPECT_THAT(like({"'1+2'", "'30*4-5'", "'6'", "'7-8*90+12'"}),
              Each(MatchesRegex("(0|[1-9].?)([-+*](0|[1-9].?))*")));
  EXPECT_THAT(like({"up up left", "down", "left down up right", "right right"}),
              Each(MatchesRegex("((up|down|left|right)( |$))+")));
  for (std::string text : like({"'()'", "'([])[]'", "'[[()]()]()()'"})) {
    for (std::size_t left = text.size(); left > 0; --left)
      text = replace_all(replace_all(text, "()", ""), "[]", "");
    EXPECT_EQ(text, "");
  }
}

TEST(Assumptions, WhatLuckExplainsIsBrokenAsAnEdgeUnlessTheStatementHasAWord) {
  const std::vector<std::string> sorted{"[1, 2, 2]", "[3, 8]", "[2, 5, 7, 9]"};
  EXPECT_THAT(Guessed(one_list, sorted).steps(), Contains("edge: another order"));
  EXPECT_THAT(Guessed(one_list, sorted, "You get a sorted list.").steps(),
              Not(Contains("edge: another order")));
  const std::vector<std::string> distinct{"[3, 1, 7]", "[8, 3]", "[2, 9, 7, 5]"};
  EXPECT_THAT(Guessed(one_list, distinct).steps(), Contains("beyond: a repeated item"));
  EXPECT_THAT(Guessed(one_list, distinct, "The items are distinct.").steps(),
              Not(Contains("beyond: a repeated item")));
}

TEST(Assumptions, WhatOnlyTheTrueExamplesHaveIsTheTask) {
  Guessed both(one_list, {"[1, 2, 2]", "[3, 8]", "[5, 2, 7, 9]"}, "Is it sorted?", "110");
  EXPECT_EQ(both.place("[8,3]"), "like");
  Guessed only_true(one_list, {"[1, 2, 2]", "[3, 8]", "[2, 5, 7, 9]"}, "Is it sorted?", "111");
  EXPECT_EQ(only_true.place("[8,3]"), "like");
}

TEST(Placement, HasThreeDistances) {
  Guessed list(one_list, {"[4, 4, 9, 6, 5]", "[7, 5, 5, 8]", "[9, 3, 6, 6, 4, 7, 8]"});
  EXPECT_EQ(list.place("[2,2]"), "like");
  EXPECT_EQ(list.place("[10,2]"), "beyond: a larger number");
  EXPECT_EQ(list.place("[2,2,2,2,2,2,2,2]"), "beyond: a longer list");
  EXPECT_EQ(list.place("[10]"), "edge: a single item");
  EXPECT_EQ(list.place("[]"), "edge: an empty list");
  EXPECT_EQ(list.place("[0,2]"), "edge: 0 in l");
  EXPECT_EQ(list.place("[-3,2]"), "edge: a negative number in l");
  EXPECT_THAT(list.take(100), AllOf(Contains("[10]"), Contains("[]"), Contains("[2,2]")));
}

TEST(Placement, FollowsTheStatementsWords) {
  const std::vector<std::string> numbers{"5", "12", "40", "77"};
  Guessed positive(one_integer, numbers, "Given a **positive** integer, output a non-negative one.");
  EXPECT_THAT(positive.steps(), ElementsAre("beyond: 1 for n", "beyond: a larger number", "like"));
  EXPECT_EQ(Guessed(one_integer, numbers, "Take a non-negative integer.").place("0"), "beyond: 0 for n");
  EXPECT_EQ(Guessed(one_integer, numbers, "Return a non-negative integer.").place("0"), "edge: 0 for n");
  Guessed(one_integer, {"5", "12", "40", "177"}, R"(You may assume $3 \le n \le 200$.)")
      .expect_all([](const Values& values) { return integer(values[0]) >= 3 && integer(values[0]) <= 200; });

  EXPECT_EQ(Guessed(two_integers, {"{a: 30, b: 12}", "{a: 9, b: 8}", "{a: 1, b: 5}"},
                    "You are given two non-negative integers, at least one of which is not zero.")
                .place("0\n5"),
            "beyond: 0 for a");

  const std::vector<std::string> words{"banana", "fjord", "quiz", "tweets"};
  EXPECT_THAT(Guessed(one_string, words, "The input is a non-empty string of lowercase letters.").steps(),
              ElementsAre("beyond: a longer string", "beyond: a single character", "like"));
  EXPECT_THAT(Guessed(one_string, words, "The input has at least two characters.").steps(),
              ElementsAre("beyond: a longer string", "edge: other ASCII", "like"));
  EXPECT_THAT(Guessed(one_string, words, "The input is printable ASCII, and may be empty.").steps(),
              AllOf(Contains("beyond: an empty string"), Contains("beyond: other ASCII")));
  EXPECT_THAT(Guessed(one_string, {"quick brown fox", "'jumps, then naps!'", "dog"}).steps(),
              Contains("beyond: other ASCII"));
}

TEST(NewInputs, ReachZeroThoughTheExamplesHappenToBeOdd) {
  Guessed odd(one_integer, {"3", "11", "777", "43", "55"});
  EXPECT_THAT(odd.take(100), Contains("0"));
  EXPECT_EQ(odd.place("0"), "edge: 0 for n");
}

TEST(NewInputs, ReachPowersOfAnotherInputSoon) {
  Guessed logarithm(two_integers,
                    {"{a: 8, b: 2}", "{a: 50, b: 7}", "{a: 99, b: 10}", "{a: 3, b: 5}", "{a: 20, b: 3}"});
  EXPECT_THAT(logarithm.take(100), AllOf(Contains("2047\n2"), Contains("243\n3"), Contains("1000\n10")));
}

TEST(NewInputs, KeepStatedBoundsAndRunDry) {
  Guessed stated("[{name: n, type: integer, min: 0, max: 6}]", {"2", "5"});
  EXPECT_THAT(stated.take(100), ::testing::UnorderedElementsAre("0", "1", "3", "4", "6"));
  EXPECT_EQ(stated.place("0"), "like");
  EXPECT_THAT(cases::assumptions(stated.tools()), IsEmpty());
  EXPECT_EQ(Guessed("[{name: g, type: grid, symbols: '.#'}]", {R"(".#\n#.")"}).take(100).size(), 100);
  EXPECT_THAT(Guessed("[any]", {"[1, [2]]"}).take(100), IsEmpty());
}

TEST(Nearness, TakesNoFurtherStep) {
  Guessed list(one_list, {"[4, 4, 9, 6, 5]", "[7, 5, 5, 8]", "[9, 3, 6, 6, 4, 7, 8]"});
  const auto admitted = [&](const std::string& start, const std::string& candidate) {
    Values values{parse_json(candidate)};
    return cases::guess::Nearness(list.tools().challenge(), start + "\n").bring_near(values)
               ? to_json(values[0])
               : "";
  };
  EXPECT_EQ(admitted("[5,5,5]", "[5,5]"), "[5,5]");
  EXPECT_EQ(admitted("[5,5]", "[0,5]"), "[2,5]");
  EXPECT_EQ(admitted("[2,2]", "[2]"), "");
  EXPECT_EQ(admitted("[10]", "[2]"), "[2]");
  EXPECT_EQ(admitted("[2]", "[0]"), "");
}

}  // namespace
}  // namespace caddie::testing
