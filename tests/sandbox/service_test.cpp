#include <thread>

#include "base/files.hpp"
#include "support.hpp"
#include "support/expect.hpp"

namespace caddie::sandbox {
namespace {

using namespace std::chrono_literals;
using namespace caddie::testing;
using Lines = std::vector<std::string>;

/// Its service evaluates each request as Perl, and replies with the value.
class Serving : public ::testing::TestWithParam<Pace> {
 protected:
  Serving() { start(); }

  void start() {
    jail_.start_service(
        {{"/usr/bin/perl", "-e",
          "open I, '<&=3'; open O, '>&=4'; $| = 1; O->autoflush; print O eval($_) . qq(\\n) while <I>"}},
        {});
  }
  std::vector<Outcome> call(const Lines& requests, const Limits& limits = {}) {
    return jail_.call(requests, limits, GetParam());
  }
  static bool lockstep() { return GetParam() == Pace::lockstep; }

  Jail jail_{{}};
};

TEST_P(Serving, RepliesInOrderAndKeepsItsState) {
  for (std::size_t done = 0; done < 4000; done += 2000) {
    const std::vector<Outcome> outcomes = call(Lines(2000, "print 'x' x 50; ++$n"), {.output_bytes = 100});
    ASSERT_EQ(outcomes.size(), 2000U) << ending_of(outcomes.back());
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      ASSERT_EQ(outcomes[index].reply, std::to_string(done + index + 1));
      ASSERT_EQ(outcomes[index].out.size(), lockstep() ? 50U : 0U);
      ASSERT_GT(outcomes[index].peak_memory_bytes, 0U);
    }
  }
  start();
  EXPECT_EQ(call({"++$n"}).at(0).reply, "1");
}

TEST_P(Serving, CarriesLongLinesAndStopsEarlyInStep) {
  const Lines requests(4, "$n++; '" + std::string(10 * mebibyte, 'x') + "'");
  const std::vector<Outcome> outcomes = call(requests, {.output_bytes = 10 * mebibyte});
  for (const Outcome& outcome : outcomes) EXPECT_EQ(outcome.reply.size(), 10 * mebibyte);
  EXPECT_EQ(call({"$n"}).at(0).reply, std::to_string(outcomes.size()));
}

TEST_P(Serving, SaysWhyItEnded) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"print 'so far'; exit 3", "exited 3"},
      {"kill 9, $$", "signalled 9"},
      {"1 while 1", "cpu_limit"},
      {"fork; 1 while 1", "cpu_limit"},
      {"sleep 40", "wall_limit"},
      {"close I; close O; sleep 40", "wall_limit"},
      {"print 'x' x 999 while 1", "output_limit"},
      {"print O 'x' x 999 while 1", "output_limit"},
      {"'x' x (1 + 2**20)", "output_limit"},
      {"$m = 70 << 20; $x = 'x' x $m; sleep 40", "memory_limit"},
  };
  for (const auto& [request, ending] : rows) {
    start();
    const Limits limits{.cpu = ending == "cpu_limit" ? 200ms : 10s,
                        .wall = ending == "wall_limit" ? 200ms : 30s,
                        .memory_bytes = 64 * mebibyte};
    const std::vector<Outcome> outcomes = call({"1", request, "3"}, limits);
    ASSERT_EQ(outcomes.size(), 2U) << request;
    EXPECT_EQ(ending_of(outcomes[1]), ending) << request;
    if (lockstep() && ending == "exited 3") {
      EXPECT_EQ(outcomes[1].out, "so far");
    }
  }
  EXPECT_THROW(call({"1"}), JudgeError);
}

TEST_P(Serving, LimitsEachCallAndAccountsForAll) {
  const std::string burn = "$t = (times)[0] + .05; do { $i++ for 1..9999 } while (times)[0] < $t; (times)[0]";
  const std::vector<Outcome> outcomes = call(Lines(10, burn), {.cpu = 250ms});
  ASSERT_EQ(ending_of(outcomes.back()), "replied");
  std::chrono::duration<double> total{0};
  for (const Outcome& outcome : outcomes) total += outcome.cpu;
  EXPECT_NEAR(total.count(), std::stod(outcomes.back().reply), 0.15);
}

TEST_P(Serving, SeesASpikeOfMemory) {
  const Limits limits{.memory_bytes = 16 * mebibyte};
  ASSERT_EQ(ending_of(call({"1"}, limits).at(0)), "replied");
  const auto outcomes = call({"vec($x, 16 << 20, 8) = 1; undef $x; 1"}, limits);
  EXPECT_EQ(ending_of(outcomes.back()), "memory_limit");
}

TEST_P(Serving, IsNotChargedForWaitingBetweenCalls) {
  call({"1"});
  std::this_thread::sleep_for(500ms);
  EXPECT_EQ(ending_of(call({"1"}, {.wall = 300ms}).at(0)), "replied");
}

TEST_P(Serving, IsHeldToItsLimitsBetweenCalls) {
  const std::size_t serving = count_descendants();
  call({"if (!fork) { select undef, undef, undef, .1; 1 while (times)[0] < 20; exit } 1"}, {.cpu = 200ms});
  for (int tries = 0; tries < 3000 && count_descendants() >= serving; ++tries)
    std::this_thread::sleep_for(10ms);
  EXPECT_EQ(ending_of(call({"1"}).at(0)), "cpu_limit");
}

TEST_P(Serving, StaysInStepThroughExtraLines) {
  EXPECT_EQ(call({"qq(a\\nb\\nc)"}).size(), 1U);
  EXPECT_EQ(call({"'next'"}).at(0).reply, "next");
  EXPECT_THROW(call({"two\nlines"}), JudgeError);
  EXPECT_LE(call({"print O qq(junk\\n) x 999 while 1", "2", "3"}, {.cpu = 500ms}).size(), 3U);
  start();
  EXPECT_EQ(call({"'fresh'"}).at(0).reply, "fresh");
}

INSTANTIATE_TEST_SUITE_P(EachPace, Serving, ::testing::Values(Pace::lockstep, Pace::pipelined));

}  // namespace
}  // namespace caddie::sandbox
