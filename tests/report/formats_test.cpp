#include "report/junit.hpp"
#include "report/leaderboard.hpp"
#include "report/markdown.hpp"
#include "samples.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

/// In JUnit, Markdown and HTML.
std::vector<std::string> in_every_format(const Result& result) {
  const report::Archive archive{{.results = {result}}};
  return {report::render_junit(archive.run), report::render_posts(archive.run),
          report::leaderboard_html({"Title", archive, report::rank_answers(archive.run, {})})};
}

TEST(EveryFormat, ShowsWhatAnAnswerGaveAndPrinted) {
  Result result = rejected(accepted("a", "x", 1));
  result.inferred = {"Python 2"};
  result.failures[0].gave = "own words";
  result.failures[0].printed = "debug\u00a0print";
  result.failures[0].named_inputs = {{"left", "1"}, {"right", "2"}};
  EXPECT_THAT(
      in_every_format(result),
      ::testing::Each(AllOf(HasSubstr("own words"), HasSubstr("debug\\u{a0}print"), HasSubstr("right = 2"),
                            HasSubstr("Python 2"), HasSubstr("first fails case 4 of 9"),
                            Not(HasSubstr("3 of 9")), Not(HasSubstr("3/9")))));
}

TEST(EveryFormat, SaysThatNoWayToCallItFitsBeforeTheFailure) {
  Result result = rejected(accepted("a", "x", 1));
  result.called = false;
  result.convention = "a program";
  for (const std::string& text : in_every_format(result)) {
    EXPECT_LT(text.find("no way to call it fits"), text.find("edge/one")) << text;
    EXPECT_THAT(text, AllOf(HasSubstr("says nothing of its logic"), HasSubstr("earest guess")));
  }
}

TEST(Page, ShowsASizeThatIsNotWhole) {
  Result result = accepted("a", "x", 3);
  result.size.spare = 0.5;
  EXPECT_THAT(in_every_format(result).back(), HasSubstr(R"(data-key="2500"><b>2.5</b>)"));
}

TEST(Page, SaysWhyAnAnswerIsUnavailableEvenWithItsCodeHidden) {
  caddie::Run run{.results = {accepted("a", "x", 3)}};
  run.results[0].verdict = Verdict::unavailable;
  run.results[0].message = "X is not installed";
  report::hide_code(run);
  EXPECT_THAT(in_every_format(run.results[0]).back(), HasSubstr("X is not installed"));
}

TEST(EveryFormat, ShowsASyntaxErrorWithoutACase) {
  Result result = rejected(accepted("a", "x", 1), Verdict::runtime_error);
  result.called = false;
  result.message = std::string(500, 'm') + "\nSyntaxError";
  EXPECT_THAT(in_every_format(result),
              ::testing::Each(AllOf(HasSubstr(std::string(500, 'm') + "\n"), HasSubstr("SyntaxError"),
                                    Not(HasSubstr("edge/one")))));
}

}  // namespace
}  // namespace caddie::testing
