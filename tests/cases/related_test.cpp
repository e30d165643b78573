#include "cases/typed/related.hpp"

#include <set>

#include "cases/typed/confine.hpp"
#include "cases/typed/random_value.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

Type list_of(Type item, bool sorted = false) {
  return {.kind = Kind::list, .item = {std::move(item)}, .distinct = sorted, .sorted = sorted};
}

TEST(Related, NeedsTwoValuesThatAreAlike) {
  const Type number{.kind = Kind::integer};
  const auto can = [](const std::vector<Input>& inputs) { return cases::can_be_related(inputs); };
  EXPECT_TRUE(can({{"a", number}, {"b", number}}));
  EXPECT_TRUE(can({{"a", number}, {"b", list_of(number)}}));
  EXPECT_TRUE(can({{"words", list_of({})}}));
  EXPECT_FALSE(can({{"a", number}, {"b", {}}}));
  EXPECT_FALSE(can({{"a", list_of(number)}}));
}

TEST(Related, ValuesOfAnyTwoTypesStayValid) {
  const Type number{
      .kind = Kind::integer, .min = Value(-50), .max = Value::parse_integer("99999999999999999999999")};
  const std::vector<Type> types{number,
                                {.kind = Kind::integer, .values = {1, 2, 4}},
                                {.kind = Kind::floating},
                                {.kind = Kind::boolean},
                                {.alphabet = "aé😀"},
                                {.length = Range{3, 3}, .alphabet = "xy"},
                                {.kind = Kind::grid, .grid = {.symbols = ".#O", .counts = {{'O', {1, 1}}}}},
                                list_of(number),
                                list_of(number, true),
                                list_of({}, true),
                                list_of(list_of(number))};
  Random random(1);
  for (const Type& one : types) {
    for (const Type& other : types) {
      const auto inputs = cases::with_default_bounds({{"a", one}, {"b", other}}, {4, 4}).inputs;
      std::set<std::string> varied;
      for (int draw = 0; draw < 40; ++draw) {
        const Values values = cases::made_related(
            random, cases::random_values(random, inputs, cases::Taste::ordinary, 16), inputs);
        for (std::size_t index = 0; index < 2; ++index)
          ASSERT_EQ(value_fault(values[index], inputs[index].type), std::nullopt)
              << render_inputs(values, inputs);
        varied.insert(render_inputs(cases::varied_values(random, values, values, inputs), inputs));
      }
      EXPECT_GE(varied.size(), 4);
    }
  }
}

}  // namespace
}  // namespace caddie::testing
