#pragma once

#include "corpus/challenge_file.hpp"
#include "corpus/corpus.hpp"
#include "judge/trial.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {

/// One answer and what must be said of it.
struct Expectation {
  std::string what;
  std::string file;
  std::string source;
  std::string verdict;
  std::string said;  ///< Part of the convention, the message or the first failure's note.
  std::string sidecar;
  std::string unsaid;
  std::optional<bool> called;
  std::optional<std::size_t> bytes;
};

/// Judges answers on a challenge's examples and edge cases.
class Judging {
 public:
  explicit Judging(const std::filesystem::path& folder)
      : tools_(load_challenge(folder), languages(), settings) {
    for (const auto& file : list_tiers(tools_.challenge())) {
      if (file.name != examples_tier && file.name != "edge") continue;
      for (auto& each : load_tier(file, tools_.challenge()).cases) cases.push_back(std::move(each));
    }
    tools_.fill_outputs(cases);
  }

  Result judge(const Expectation& expectation, const judge::TrialOptions& options = {}) {
    const Scratch scratch;
    if (!expectation.sidecar.empty()) scratch.write(expectation.file + ".yaml", expectation.sidecar);
    const std::string source = replace_all(expectation.source, "$SOLVER", solver);
    return judge::Trial(tools_, load_answer(scratch.write(expectation.file, source), languages()), settings)
        .judge(cases, options);
  }

  void expect(const std::vector<Expectation>& expectations) {
    for (const auto& expectation : expectations) {
      const Result result = judge(expectation);
      std::string said = result.convention + '\n' + result.message + '\n' + join(result.inferred, " ") +
                         result.printed + join(result.size.notes, "\n");
      for (const auto& failure : result.failures)
        said += '\n' + failure.note + '\n' + failure.case_name + '\n' + failure.actual + '\n' +
                failure.error_tail + failure.printed;
      EXPECT_EQ(name_of(result.verdict), expectation.verdict) << expectation.what << '\n' << said;
      EXPECT_EQ(result.size.bytes, expectation.bytes.value_or(result.size.bytes)) << expectation.what;
      EXPECT_THAT(said, HasSubstr(expectation.said)) << expectation.what;
      EXPECT_TRUE(expectation.unsaid.empty() || said.find(expectation.unsaid) == std::string::npos) << said;
      EXPECT_EQ(result.called, expectation.called.value_or(result.called)) << expectation.what << '\n'
                                                                           << said;
    }
  }

  run::Settings settings{.jobs = 2};
  std::vector<Case> cases;
  std::string solver;  ///< Stands for $SOLVER in a source.

 private:
  static const Languages& languages() {
    static const Languages all;
    return all;
  }

  judge::ChallengeTools tools_;
};

/// Defines safe(rows, fire, player), for any rows of cells.
inline constexpr const char* fire_solver = R"(
def safe(g,F='F',O='O'):
 fires=[(r,c)for r,l in enumerate(g)for c,v in enumerate(l)if v==F]
 [(y,x)]=[(r,c)for r,l in enumerate(g)for c,v in enumerate(l)if v==O]
 return any(min([abs(r-a)+abs(c-b)for r,c in fires]+[999])>abs(y-a)+abs(x-b)for a,b in[(0,x),(len(g)-1,x),(y,0),(y,len(g[0])-1)])
)";

/// Defines fill(rows, start, space, paint), which gives a matrix.
inline constexpr const char* knight_solver = R"(
def fill(g,X='x',S=' ',P='@'):
 g=[*map(list,g)];q=[(r,c)for r,l in enumerate(g)for c,v in enumerate(l)if v==X];seen={*q}
 for r,c in q:
  g[r][c]=P
  for a in-2,-1,1,2:
   for b in 3-abs(a),abs(a)-3:
    if g[r+a][c+b]==S and(r+a,c+b)not in seen:seen.add((r+a,c+b));q+=[(r+a,c+b)]
 return g
)";

/// Defines winner(rows), which gives 'X', 'O' or None.
inline constexpr const char* hex_solver = R"(
def winner(g):
 for p,m in('O',g),('X',[*zip(*g)]):
  q=[(0,c)for c,v in enumerate(m[0])if v==p]
  for r,c in q:
   if r==len(m)-1:return p
   q+=[(a,b)for a,b in[(r,c+1),(r,c-1),(r+1,c),(r-1,c),(r-1,c+1),(r+1,c-1)]if a>=0<=b<len(m[0])and m[a][b]==p and(a,b)not in q]
)";

}  // namespace caddie::testing
