#include "support/cli.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

class ShippedCorpus : public ::testing::TestWithParam<const char*> {};

TEST_P(ShippedCorpus, StoredCasesGiveEverySubmissionItsExpectedVerdict) {
  const auto judged = run_caddie({"judge", GetParam(), "--fresh", "0"});
  EXPECT_EQ(judged.status, 0) << judged.out << judged.err;
  EXPECT_THAT(judged.out, AllOf(HasSubstr(" accepted"), HasSubstr("rejected as expected")));
  CADDIE_REQUIRE(judged.out.find("unavailable") == std::string::npos,
                 "some submissions' languages are missing");
}

TEST_P(ShippedCorpus, ValidatesWithoutErrors) {
  const auto validated = run_caddie({"validate", GetParam()});
  EXPECT_EQ(validated.status, 0) << validated.out << validated.err;
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedCorpus, ::testing::Values("fire-escape", "knight-fill", "hex-winner"));

}  // namespace
}  // namespace caddie::testing
