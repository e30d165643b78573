#include "base/regex.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace caddie {
namespace {

struct Search {
  std::string expression;
  std::string text;
  std::optional<std::string> match;
};

template <typename Kind>
void expect_matches(const std::vector<Search>& searches) {
  for (const auto& [expression, text, match] : searches) {
    EXPECT_EQ(Kind(expression).find(text), match) << expression;
    EXPECT_EQ(Kind(expression).is_in(text), match.has_value()) << expression;
  }
}

TEST(Regex, PerlsSyntaxIsOverCharactersAndTakesTheFirstAlternative) {
  expect_matches<Regex>({{"a|ab", "ab", "a"},
                         {"a+?", "aa", "a"},
                         {"x.y", "éx→y", "x→y"},
                         {"é+", "a\xE9é", "\xE9é"},
                         {R"([\x{2190}-\x{21ff}])", "a→", "→"},
                         {R"([\d\]]+)", "d\\1]", "1]"},
                         {R"(\w+)", "éa", "a"},
                         {"a.b", "a\nb a\rb", {}},
                         {"a$", "a\n", {}},
                         {"(?m)^b$", "a\r\nb\r\n", "b"},
                         {R"(\sb)", "a\r\nb", "\nb"},
                         {"(?s)a.b", "a\nb", "a\nb"},
                         {R"(\<for\>.)", "fork before for(", "for("},
                         {R"([\<\>]+)", "a<>", "<>"},
                         {R"(\u\l[\u\p{digit}]+\P{alpha})", "aAbC1;", "AbC1;"},
                         {R"(\Q[\<\E\c[)", "[\\<\x1B", "[\\<\x1B"},
                         {R"(a\Kb)", "ab", "b"}});
}

TEST(Regex, PosixsSyntaxIsOverBytesAndTakesTheLongestMatch) {
  expect_matches<PosixRegex>({{"a|ab", "ab", "ab"},
                              {"a?(ab)?", "ab", "ab"},
                              {"a+?", "aa", "aa"},
                              {"a*+a", "aa", "aa"},
                              {"a{,2}", "aaa", "aa"},
                              {"^.$", "é", {}},
                              {"^..$", "\xFF\n", "\xFF\n"},
                              {"a$", "a\n", {}},
                              {"b", {"\0b", 2}, "b"},
                              {R"([\n]+)", "\n\\n", "\\n"},
                              {R"([]\[:digit:][.-.]]+)", "a]\\1-", "]\\1-"},
                              {"[.a.]+", "b.a", ".a"},
                              {R"(\d\n)", "1\ndn", "dn"},
                              {R"(\<b\w*\b)", "ab bc", "bc"},
                              {R"((a|b)\1)", "abb", "bb"},
                              {"a)", "a)", "a)"}});
}

TEST(Regex, OnlyAMatchAtTheStartIsRemoved) {
  EXPECT_EQ(PosixRegex("a|ab").after_start("abc"), "c");
  EXPECT_EQ(PosixRegex("b").after_start("abc"), "abc");
  EXPECT_EQ(Regex("é").after_start("éa"), "a");
}

TEST(Regex, AMalformedOneIsRefused) {
  for (const char* expression : {"(", "[a", "a\\", "*a", "[b-a]", "[[:nothing:]]"}) {
    EXPECT_THROW(Regex{expression}, InputError) << expression;
    EXPECT_THROW(PosixRegex{expression}, InputError) << expression;
  }
  EXPECT_THROW(PosixRegex("(?i)a"), InputError);
}

TEST(Regex, TheWorkOfAWholeSearchIsLimited) {
  // No one place in this text takes long.
  const std::string text = std::string(2000, 'a') + "!b";
  EXPECT_THAT([&] { Regex(R"(\w*\w*\w{2}b)").find(text); },
              ::testing::ThrowsMessage<JudgeError>(::testing::HasSubstr("takes too long on this text")));
  EXPECT_FALSE(PosixRegex("^(a+)+$").is_in(text));
}

}  // namespace
}  // namespace caddie
