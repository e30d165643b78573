#include "cases/trusted_answer.hpp"

#include "support/expect.hpp"

namespace caddie::testing {
namespace {

TEST(Bounds, AreThoseOfTheValuesSeen) {
  const Type numbers{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  const Values lists{Value::List{1, 4}, Value::List{-2, 0, 7}};
  EXPECT_EQ(describe(cases::bounded_like(numbers, lists, "")), "list of 2 to 3 integers from -2 to 7");
  EXPECT_EQ(describe(cases::bounded_like(numbers, lists, "given a sorted list")),
            "list of 2 to 3 ascending integers from -2 to 7");
  EXPECT_EQ(cases::bounded_like({}, Values{"hello", "my 01"}, "").alphabet, "abcdefghijklmnopqrstuvwxyz01 ");
  EXPECT_EQ(cases::bounded_like({}, Values{"abc", "def"}, "").alphabet, "abcdef");
}

}  // namespace
}  // namespace caddie::testing
