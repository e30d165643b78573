#include "question/precision.hpp"

#include "convention/compare.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

/// A question with one input, and how its outputs are compared.
class Asked {
 public:
  Asked(std::string_view prose, const Rows& rows, Kind input = Kind::floating, Kind output = Kind::floating) {
    challenge_.typed = challenge_.has_typed_output = true;
    challenge_.inputs = {{"x", {.kind = input}}};
    challenge_.output = {.kind = output};
    std::vector<Case> cases;
    std::vector<std::string> written;
    for (const auto& [given, text] : rows) {
      const Value value = parse_output(replace_all(replace_all(text, "...", ""), "~", ""), challenge_.output);
      cases.push_back({.input = given + '\n', .output = render_output(value, challenge_.output)});
      written.push_back(text);
    }
    phrase = question::read_precision(challenge_, cases, lowercase(prose), written);
  }

  bool passes(std::string_view expected, const std::string& actual) const {
    return outputs_match(challenge_.comparison, challenge_.output, expected, actual).holds;
  }

  std::string phrase;

 private:
  Challenge challenge_;
};

Asked showing(const std::vector<std::string>& outputs, std::string_view prose = "") {
  Rows rows;
  for (const std::string& output : outputs) rows.emplace_back(std::to_string(100 + rows.size()), output);
  return {prose, rows};
}

TEST(Precision, AShortDecimalIsExact) {
  const Asked beside_six = showing({"0.5", "0.25", "0.2", "0.36", "0.125", "0.333333"});
  EXPECT_EQ(beside_six.phrase, "to 6 decimal places");
  EXPECT_FALSE(beside_six.passes("0.2", "0.25"));
  EXPECT_EQ(showing({"0.5", "0.25", "1.2"}).phrase, "within 1e-06, absolute or relative");
}

TEST(Precision, TheQuestionMayShowThatAShortOneIsRounded) {
  EXPECT_EQ(showing({"0.33", "0.14", "0.5"}).phrase, "to 2 decimal places");
  EXPECT_EQ(showing({"0.50", "0.20"}).phrase, "to 2 decimal places");
  EXPECT_EQ(showing({"1.4", "1.7"}, "The test cases are rounded to one decimal place.").phrase,
            "to 1 decimal place");
  EXPECT_EQ(showing({"1.4", "1.7"}, "These are rounded.").phrase, "to 1 decimal place");
  for (const char* rough : {"1.7...", "~1.7", "1.70"}) {
    const Asked mixed = showing({"1.41421", rough, "0.2"});
    EXPECT_TRUE(mixed.passes("1.7", "1.704")) << rough;
    EXPECT_FALSE(mixed.passes("0.2", "0.204")) << rough;
  }
  EXPECT_TRUE(showing({"1.4142135623730951", "3.162"}).passes("3.162", "3.1622776"));
}

TEST(Precision, AnExponentScalesIt) {
  const Asked tiny = showing({"2.06e-9", "9.36e-14", "4.25e-18"});
  EXPECT_EQ(tiny.phrase, "to 3 significant figures");
  EXPECT_FALSE(tiny.passes("4.25e-18", "0"));
  const Asked mixed = showing({"0.367879", "0.135335", "0.049787", "2.06e-9", "1.07e13"});
  EXPECT_TRUE(mixed.passes("2.06e-9", "2.0611e-9"));
  EXPECT_FALSE(mixed.passes("2.06e-9", "0"));
  EXPECT_TRUE(mixed.passes("1.07e13", "10686474581524.463"));
  EXPECT_FALSE(mixed.passes("0.367879", "0.368"));
  EXPECT_FALSE(
      showing({"0.36787944117144233", "2.061153622438558e-09"}).passes("2.061153622438558e-09", "0"));
  EXPECT_TRUE(showing({"0.5000000000000001", "6.123233995736766e-17"}).passes("6.123233995736766e-17", "0"));
  EXPECT_EQ(showing({"1.414", "14.14", "141.4"}).phrase, "to 4 significant figures");
}

TEST(Precision, AReferenceIsHeldToTheQuestionsPrecision) {
  const Asked asked = showing({"1.414", "2.5", "3.16..."});
  EXPECT_TRUE(asked.passes("2.6457513110645907", "2.646"));
  EXPECT_TRUE(asked.passes("2.6457513110645907", "2.645"));
  EXPECT_FALSE(asked.passes("2.6457513110645907", "2.65"));
  EXPECT_FALSE(asked.passes("7.31", "7.314"));
}

TEST(Precision, IsStatedInManyWays) {
  const std::string shown = "to 8 decimal places";
  const Rows phrases{
      {"Your result must be within 1e-4 relative error.", "within a relative error of 0.0001"},
      {"The relative error must be less than \\$10^{-3}\\$.", "within a relative error of 0.001"},
      {"An absolute or relative error of 10⁻⁵ is fine.", "within 1e-05, absolute or relative"},
      {"Answers must be within 0.1% of the true value.", "within a relative error of 0.001"},
      {"Be accurate to ±0.01.", "within 0.01"},
      {"The tolerance is 5 × 10^-4.", "within 0.0005"},
      {"Given x with 2 decimal places, output its root with an error below `0.001`.", "within 0.001"},
      {"Be right to at least **four** significant figures.", "to 4 significant figures"},
      {"An absolute error of 1e-5 or a relative error of 1e-9 is allowed.",
       "within 1e-05 or a relative error of 1e-09"},
      {"The error may be 1e-5, absolute or relative.", "within 1e-05, absolute or relative"},
      {"Your answer must be within 1 metre of the true value.", "within 1"},
      {"It must be accurate to the nearest tenth.", "to 1 decimal place"},
      {"Your output must be correct to\n5 digits.", "to 5 significant figures"},
      {"Your answer must finish within 10 seconds.", shown},
      {"3 sig figs are enough.", "to 3 significant figures"},
      {"Output at least 3 digits after the point.", "to 3 decimal places"},
      {"You may round the result to two decimal places.", "to 2 decimal places"},
      {"The input has at most 2 decimal places.", shown},
      {"You are given a price to two decimal places, and must output the tax.", shown},
      {"Find the mean of the items that are within 10% of the first.", shown},
      {"Inputs will be within 0.5 and 100.", shown},
  };
  for (const auto& [prose, phrase] : phrases)
    EXPECT_EQ(showing({"3.14159265", "6.28318531", "31.41592654"}, prose).phrase, phrase) << prose;
}

TEST(Precision, AStatedErrorAllowsForOutputsThatAreShownRoughly) {
  const Asked asked = showing({"1.414", "0.2"}, "Be accurate to within 1e-6.");
  EXPECT_TRUE(asked.passes("1.414", "1.4142135"));
  EXPECT_FALSE(asked.passes("0.2", "0.2001"));
}

TEST(Precision, NothingIsLoosenedWhereRoundingIsTheTask) {
  const Rows rounded{{"1.267", "1.27"}, {"2.71828", "2.72"}, {"100.444", "100.44"}};
  for (const char* prose : {"", "Be accurate to 2 decimal places.", "An error of 0.01 is allowed."})
    EXPECT_EQ(Asked(prose, rounded).phrase, "to the last digit") << prose;
  EXPECT_EQ(showing({"1.41", "1.73"}, "Output the root, rounded to 2 decimal places.").phrase,
            "to the last digit");
  EXPECT_EQ(showing({"1.41", "1.73"}, "Round the root to the nearest hundredth\n\nTest cases").phrase,
            "to the last digit");
  EXPECT_EQ(showing({"3.14", "3.1416", "3.141593"}).phrase, "to the last digit");
  for (const char* prose : {"Outputs are rounded to 2 decimal places.", "Test cases (rounded to 2 d.p.)"})
    EXPECT_EQ(showing({"1.41", "1.73"}, prose).phrase, "to 2 decimal places") << prose;
}

TEST(Precision, SpellingMayBeTheTask) {
  const Asked padded("", {{"1.5", "1.50"}, {"2", "2.00"}});
  EXPECT_EQ(padded.phrase, "spelled as shown");
  EXPECT_FALSE(padded.passes("1.50", "1.5"));
  EXPECT_EQ(Asked("", {{"1500", "1.5e3"}, {"0.02", "2e-2"}}).phrase, "spelled as shown");
  EXPECT_EQ(showing({"1.50", "1.73"}, "Print it with exactly two decimal places.").phrase,
            "spelled as shown");
}

TEST(Precision, AnErrorThatPassesZeroIsNotGranted) {
  EXPECT_FALSE(showing({"2.06e-9", "9.36e-14"}, "The error may be 1e-6.").passes("2.06e-9", "0"));
}

TEST(Precision, AStatedErrorReachesWholeOutputs) {
  const Rows rows{{"5", "120"}, {"9", "362880"}};
  EXPECT_TRUE(
      Asked("Your answer must be within 2%.", rows, Kind::integer, Kind::integer).passes("120", "118.02"));
  EXPECT_TRUE(Asked("Be accurate to ±1.", rows, Kind::integer, Kind::integer).passes("120", "119"));
  for (const auto* prose :
       {"Count those within 2%.", "Count the ways to make ±1 ± 2 ± 3 zero.", "Each step is ±1."})
    EXPECT_FALSE(Asked(prose, rows, Kind::integer, Kind::integer).passes("120", "119")) << prose;
}

TEST(Precision, AFractionIsInAnyTermsUnlessTheyAreTheTask) {
  const auto phrase = [](std::string_view prose, Kind input = Kind::integer,
                         const Rows& rows = {{"2", "3/2"}, {"3", "11/6"}}) {
    return Asked(prose, rows, input, Kind::fraction).phrase;
  };
  EXPECT_EQ(phrase(""), "in any terms");
  EXPECT_EQ(phrase("It does not need to be reduced."), "in any terms");
  EXPECT_EQ(phrase("Output it in lowest terms. You may not output a float."), "in the terms shown");
  EXPECT_THAT(phrase("Output a fraction or a float."), HasSubstr("or a float"));
  EXPECT_EQ(phrase("", Kind::fraction, {{"2/4", "1/2"}, {"6/2", "3"}}), "in the terms shown");
  EXPECT_EQ(phrase("You may use floats.", Kind::floating, {{"0.75", "3/4"}, {"0.1", "1/10"}}),
            "in the terms shown");
}

}  // namespace
}  // namespace caddie::testing
