#include "base/text.hpp"
#include "model/json.hpp"
#include "model/printed.hpp"
#include "model/random.hpp"
#include "model/type.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

const GridRules field{.symbols = ".FO", .counts = {{'O', {1, 1}}}, .rows = {1, 3}, .columns = {1, 3}};
const GridRules walled{.symbols = " #x", .border_symbol = '#', .border_thickness = 2};
const GridRules board{.symbols = ".XO", .layout = Layout::indented};

TEST(Grid, ReadsTheSameHoweverItWasSaved) {
  for (const auto* text :
       {"F.\n.O\n", "F.\n.O", "\uFEFFF.\r\n.O\r\n", "\n \nF. \t\n.O \n\n\n", "f.\n.o\n", "F.\r.O\r"}) {
    EXPECT_EQ(parse_grid(text, field), (Grid{2, 2, "F..O"})) << quote(text);
  }
  for (const auto* text : {"X .\n O X\n", "X .\nO X", "    X . \r\n     O X\r\n"}) {
    EXPECT_EQ(render_grid(parse_grid(text, board), board.layout), "X .\n O X\n") << quote(text);
  }
}

TEST(Grid, AFaultNamesItsLineRowColumnAndRule) {
  const auto fault = [](const char* text, const GridRules& rules = field) {
    return refusal([&] { parse_grid(text, rules, {"f", 1}); });
  };
  EXPECT_THAT(fault("\nO.\n.\n"), HasSubstr("f:3: row 2, column 2: ragged"));
  EXPECT_THAT(fault("O.\n\n..\n"), HasSubstr("f:2: row 2, column 1: ragged"));
  EXPECT_THAT(fault("O.\n.O\n"), HasSubstr("row 2, column 2: one marker too many"));
  EXPECT_THAT(fault("..\n"), HasSubstr("a marker is missing"));
  EXPECT_THAT(fault("O.\n.é\n"), HasSubstr("row 2, column 2: unknown symbol \"é\""));
  EXPECT_THAT(fault(" \n"), HasSubstr("empty"));
  EXPECT_THAT(fault("O...\n"), HasSubstr("row 1, column 4: too large"));
  EXPECT_THAT(fault("#####\n#####\n##x #\n#####\n#####\n", walled),
              HasSubstr("row 3, column 4: the wall is too thin"));
  EXPECT_THAT(fault("###\n#x#\n###\n", walled), HasSubstr("row 2, column 2: the wall is too thin"));
}

TEST(Grid, Transforms) {
  const Grid grid{2, 3, "abcdef"};
  EXPECT_EQ(transformed(grid, Transform::quarter_turn), (Grid{3, 2, "daebfc"}));
  EXPECT_EQ(transformed(grid, Transform::transpose), (Grid{3, 2, "adbecf"}));
  EXPECT_EQ(transformed(grid, Transform::half_turn).cells, "fedcba");
  EXPECT_EQ(transformed(grid, Transform::mirror).cells, "cbafed");
  EXPECT_EQ(transformed(grid, Transform::flip).cells, "defabc");
}

TEST(Json, IntegersStayExactAtAnySize) {
  for (const auto& digits : {std::string("9007199254740993"), std::string("-18446744073709551617"),
                             std::string("18446744073709551615"), std::string(400, '7')}) {
    const std::string text = "[" + digits + R"(,"1",1.0,{"a":null}])";
    EXPECT_EQ(to_json(parse_json(text)), text);
  }
  EXPECT_LT(compare_numbers(parse_json("18446744073709551616"), parse_json("18446744073709551617")), 0);
  EXPECT_LT(compare_numbers(parse_json("-18446744073709551616"), 0), 0);
}

TEST(Json, BadTextIsRefusedWithItsLineAndBadBytesAreReplaced) {
  EXPECT_THAT(refusal([] { parse_json("[\n1,\n]", {"f"}); }), HasSubstr("f:3: not valid JSON"));
  EXPECT_THAT(refusal([] { parse_json(std::string(1'000'000, '[')); }), HasSubstr("nested more than 100"));
  EXPECT_FALSE(try_parse_json(std::string("1\0junk", 6)));
  EXPECT_EQ(to_json(std::string("\xff\0\"", 3)), "\"\xEF\xBF\xBD\\u0000\\\"\"");
}

TEST(Types, SeveralInputsRoundTripThroughTheirText) {
  const std::vector<Input> inputs{{"g", {.kind = Kind::grid, .grid = field}},
                                  {"s", {}},
                                  {"t", {.multiline = true}},
                                  {"n", {.kind = Kind::list, .item = {{.kind = Kind::floating}}}}};
  const Values values{Grid{2, 1, "O."}, "", "a\nb", Value::List{1.0, 2.5}};
  const std::string text = "O\n.\n\n\n\"a\\nb\"\n[1.0,2.5]\n";
  EXPECT_EQ(render_inputs(values, inputs), text);
  EXPECT_EQ(parse_inputs(text, inputs), values);
  EXPECT_EQ(parse_inputs(replace_all(text, "\n", "\r\n") + "\r\n", inputs), values);
  EXPECT_THAT(refusal([&] {
                parse_inputs("O\n\nx\n\"\"\n[true]\n", inputs, {"f", 1});
              }),
              HasSubstr("f:5: n: item 1"));
}

TEST(Types, AListIsReadAsLanguagesPrintIt) {
  const Type numbers{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  for (const auto* text : {"[1,-2]", "(1, -2)", "[ 1, -2 ]", "1 -2", "1\n-2\n", "1,-2", "[1 -2]"}) {
    EXPECT_EQ(to_json(read_printed(text, numbers)), "[1,-2]") << text;
  }
  for (const char* text : {"'a", R"('a\')", "'it's'", "“a”"}) EXPECT_FALSE(read_literal(text)) << text;
  EXPECT_EQ(to_json(read_literal(R"([('it\'s "', True,), None])").value()), R"([["it's \"",true],null])");
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

TEST(Type, TextIsSurelyCanonicalOnlyIfItWouldBeRenderedSo) {
  const Type row{
      .kind = Kind::list, .length = Range{0, 2}, .item = {{.kind = Kind::integer, .max = Value(50)}}};
  const Type rows{.kind = Kind::list, .item = {row}};
  for (const char* text : {"[]", "[[]]", "[[0,-7],[50]]"})
    EXPECT_TRUE(is_surely_canonical(text, rows)) << text;
  for (const char* text :
       {"", "[", "[1]", "[[1]] ", "[[1, 2]]", "[[01]]", "[[-0]]", "[[+1]]", "[[1.0]]", "[[1,]]", "[[,1]]",
        "[[51]]", "[[1,2,3]]", "[[1][2]]", "[[-99999999999999999999]]"})
    EXPECT_FALSE(is_surely_canonical(text, rows)) << text;
}

TEST(Json, JoinsEscapedStringsAndRoundsFloatsExactly) {
  const std::string text =
      R"([{"a\nb":"c\"d","e":"\\"},"f",0.30000000000000004,5e-324,18446744073709551615,-1])";
  EXPECT_EQ(to_json(parse_json(text)), text);
  for (const char* bad : {"1e999", "01", "1 2", "[1,]", "\"\xFF\"", "\"\\ud800\"", "-", "1."})
    EXPECT_FALSE(try_parse_json(bad)) << bad;
}

}  // namespace
}  // namespace caddie::testing
