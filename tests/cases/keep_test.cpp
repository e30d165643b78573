#include "cases/keep.hpp"

#include "base/parallel.hpp"
#include "corpus/case_file.hpp"
#include "corpus/challenge_file.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

TEST(Keep, SavesAtOnceLoseNoCaseAndRepeatNone) {
  const Scratch scratch;
  scratch.write("challenge.yaml", "title: Echo\n");
  const Challenge challenge = load_challenge(scratch.path());
  each_in_parallel(80, 4, [&](std::size_t index) {
    cases::keep_cases(challenge, "hunted", {{"same-name", std::to_string(index / 2) + "\n", "x"}});
  });
  EXPECT_EQ(load_case_file(scratch / "hunted.yaml", challenge).cases.size(), 40);
}

}  // namespace
}  // namespace caddie::testing
