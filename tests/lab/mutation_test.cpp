#include "lab/harden/mutation.hpp"

#include <set>

#include "base/text.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

TEST(Mutation, SlipsAsGolfersDo) {
  const std::string code = "f=(a,b)=>a<=b&&max(a+1,99)";
  std::set<std::string> mutants;
  for (const lab::Mutation& mutation : lab::list_mutations(code)) mutants.insert(mutation.applied_to(code));
  EXPECT_THAT(mutants, ::testing::IsSupersetOf({"f=(a,b)=>a<b&&max(a+1,99)", "f=(a,b)=>a<=b&max(a+1,99)",
                                                "f=(a,b)=>a<=b&&min(a+1,99)", "f=(a,b)=>a<=b&&max(a,99)",
                                                "f=(a,b)=>a<=b&&max(a+1,9)", "f=(a,b)=>a<=b&&max(b+1,99)",
                                                "f=(a,b)=>a<=b&&max(a+2,99)"}));
  EXPECT_FALSE(mutants.contains(code));
}

TEST(Mutation, KeepsCharactersWhole) {
  const std::string code = "ÆP\n€<Ṫ";
  const std::vector<lab::Mutation> mutations = lab::list_mutations(code);
  for (const lab::Mutation& mutation : mutations) EXPECT_TRUE(is_utf8(mutation.applied_to(code)));
  EXPECT_EQ(mutations.back().describe(code), "2:3: \"Ṫ\" dropped");
}

}  // namespace
}  // namespace caddie::testing
