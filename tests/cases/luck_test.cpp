#include "cases/luck.hpp"

#include "support/expect.hpp"

namespace caddie::testing {
namespace {

Challenge on_integers(Kind output, Comparison::Mode mode) {
  return {.typed = true,
          .inputs = {{"n", {.kind = Kind::integer}}},
          .output = {.kind = output},
          .comparison = {mode}};
}

/// The first `truths` of them are true.
std::vector<Case> decided(int count, int truths) {
  std::vector<Case> cases(count);
  for (int n = 0; n < count; ++n) cases[n] = {"", std::to_string(n), n < truths ? "true" : "false"};
  return cases;
}

TEST(Luck, OutcomesCountByHowEvenlyTheyFallLessTheirRenaming) {
  const Challenge challenge = on_integers(Kind::boolean, Comparison::Mode::distinct);
  EXPECT_THAT(cases::luck_warning(challenge, decided(2, 1)).value_or(""),
              HasSubstr("2 cases hold 0 bits of evidence, and it takes 12"));
  // There are 1,716 ways to halve 14 cases, and 6,435 to halve 16.
  EXPECT_THAT(cases::luck_warning(challenge, decided(14, 7)).value_or(""), HasSubstr("hold 10 bits"));
  EXPECT_FALSE(cases::luck_warning(challenge, decided(16, 8)));
  EXPECT_THAT(cases::luck_warning(challenge, decided(500, 0)).value_or(""), HasSubstr("hold 0 bits"));
  EXPECT_TRUE(cases::luck_warning(challenge, decided(100, 1)));
}

TEST(Luck, AFewLongOutputsAreEnoughButARepeatedCaseAddsNothing) {
  const Challenge challenge = on_integers(Kind::integer, Comparison::Mode::text);
  EXPECT_FALSE(cases::luck_warning(challenge, std::vector<Case>{{"", "1", "40320"}, {"", "2", "362880"}}));
  EXPECT_TRUE(cases::luck_warning(challenge, std::vector<Case>(50, {"", "1", "40320"})));
}

TEST(Luck, PlaysNoPartWhereEveryInputIsACase) {
  Challenge challenge = on_integers(Kind::boolean, Comparison::Mode::distinct);
  challenge.inputs[0].type.min = 0;
  challenge.inputs[0].type.max = 2;
  EXPECT_TRUE(cases::luck_warning(challenge, decided(2, 1)));
  EXPECT_FALSE(cases::luck_warning(challenge, decided(3, 1)));
  challenge.inputs.clear();
  EXPECT_FALSE(cases::luck_warning(challenge, decided(1, 1)));
}

TEST(Luck, OneWayToCallNeedsLess) {
  Challenge challenge = on_integers(Kind::boolean, Comparison::Mode::text);
  EXPECT_TRUE(cases::luck_warning(challenge, decided(6, 3)));
  challenge.freedoms.io = Io::strict;
  EXPECT_FALSE(cases::luck_warning(challenge, decided(6, 3)));
}

}  // namespace
}  // namespace caddie::testing
