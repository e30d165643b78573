#include "audit/finding.hpp"

#include "support/expect.hpp"

namespace caddie::testing {
namespace {

Result failed(Verdict verdict, Cause cause = Cause::unknown) {
  return {.called = true,
          .verdict = verdict,
          .failures = {{.verdict = verdict, .error_tail = "recursion", .cause = cause}}};
}

TEST(PostFinding, RefutesOnlyWhatIsShownToBeWrong) {
  Result uncalled = failed(Verdict::wrong_answer);
  uncalled.called = false;
  Result assumed = failed(Verdict::wrong_answer);
  assumed.call_is_assumed = true;
  const std::vector<std::pair<Result, std::string>> rows{
      {{.verdict = Verdict::accepted}, "confirmed"},
      {failed(Verdict::wrong_answer), "refuted"},
      {failed(Verdict::runtime_error, Cause::name), "refuted"},
      {uncalled, "unconfirmed"},
      {assumed, "unconfirmed"},
      {{.convention = "function f(n)", .verdict = Verdict::unavailable}, "unconfirmed"},
      {failed(Verdict::runtime_error, Cause::stack), "unconfirmed"},
      {failed(Verdict::runtime_error, Cause::numbers), "unconfirmed"},
      {failed(Verdict::time_limit), "unconfirmed"},
      {failed(Verdict::memory_limit), "unconfirmed"},
      {failed(Verdict::output_limit), "unconfirmed"},
      {{.called = true, .verdict = Verdict::compile_error}, "unconfirmed"},
      {{.called = true, .verdict = Verdict::rule_violation}, "unconfirmed"},
      {{.verdict = Verdict::unavailable}, "not-run"},
      {failed(Verdict::judge_error), "not-run"},
  };
  for (const auto& [result, finding] : rows) {
    EXPECT_EQ(name_of(audit::assess_post(result, {}).finding), finding) << name_of(result.verdict);
  }
  const audit::PostAssessment doubted =
      audit::assess_post(failed(Verdict::wrong_answer), "a flag was left out");
  EXPECT_EQ(doubted.finding, audit::PostFinding::unconfirmed);
  EXPECT_THAT(doubted.reason, HasSubstr("but a flag was left out"));
}

}  // namespace
}  // namespace caddie::testing
