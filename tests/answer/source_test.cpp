#include "answer/source.hpp"

#include "base/text.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

using namespace std::string_literals;

std::string notes_of(const std::string& file, std::string_view encoding = "utf-8") {
  return join(read_source(file, encoding, false).size.notes, "; ");
}

TEST(Source, CountsWhatRuns) {
  struct Row {
    std::string file, encoding, runnable;
    std::size_t bytes, chars;
  };
  const std::vector<Row> rows{
      {"", "utf-8", "", 0, 0},
      {"\n", "utf-8", "", 0, 0},
      {"a\nb\n", "utf-8", "a\nb", 3, 3},
      {"a\nb\n\n", "utf-8", "a\nb\n", 4, 4},
      {"\uFEFFa\r\nb\r\n", "utf-8", "a\nb", 3, 3},
      {"a\rb\r", "utf-8", "a\rb\r", 4, 4},
      {"a \t", "utf-8", "a \t", 3, 3},
      {"a\0b"s, "utf-8", "a\0b"s, 3, 3},
      {"\U0001F600", "UTF8", "\U0001F600", 4, 1},
      {"e\u0301", "utf-8", "e\u0301", 3, 2},
      {"é\n", "ISO-8859-1", "\xE9", 1, 1},
      {"é€", "latin-1", "é€", 5, 2},
      {"\xE9\r\n", "utf-8", "\xE9", 1, 1},
      {"a\r\nb\nc\r\n", "utf-8", "a\r\nb\nc\r", 7, 7},
      {"\xFF\r\n\xFE", "utf-8", "\xFF\r\n\xFE", 4, 4},
      {"\xFF\r\n\xFE\n", "utf-8", "\xFF\r\n\xFE", 4, 4},
      {"zcat\n\x1F\x8B\x08\n", "utf-8", "zcat\n\x1F\x8B\x08\n", 9, 9},
      {"f('\x1F\x8B')\n", "utf-8", "f('\x1F\x8B')", 7, 7},
      {"\xFF\xFE<?=1;;", "utf-8", "\xFF\xFE<?=1;;", 8, 8},
      {"\uFEFF\xFF", "utf-8", "\uFEFF\xFF", 4, 4},
      {"#coding:L1\nÿ", "declared", "#coding:L1\n\xFF", 12, 12},
      {"#coding:L1\n\xFF", "declared", "#coding:L1\n\xFF", 12, 12},
      {"#!\n# coding= 437\n░", "declared", "#!\n# coding= 437\n\xB0", 18, 18},
      {"#coding:windows-1252\n€", "declared", "#coding:windows-1252\n\x80", 22, 22},
      {"#coding:L1\n€", "declared", "#coding:L1\n€", 14, 12},
      {"#coding:L1\nÿ", "utf-8", "#coding:L1\nÿ", 13, 12},
      {"1\n#coding:L1\nÿ", "declared", "1\n#coding:L1\nÿ", 15, 14},
      {"\uFEFFé", "declared", "é", 2, 1},
      {"\uFEFFé", "declared-or-bom", "\uFEFFé", 5, 2},
      {"\uFEFFe", "declared-or-bom", "e", 1, 1},
      {"Ṡ€\nÇ¶§Ä\n", "jelly", "Ṡ€\nÇ¶§Ä", 7, 7},
      {"Ṡ\t", "jelly", "Ṡ\t", 4, 2},
      {"\xFF\x7F\r\n", "jelly", "”¶Æ½", 4, 4},
      {"ǝλÿ\nт", "05AB1E", "ǝλÿ\nт", 5, 5},
      {"\u00AD", "05ab1e", "\u00AD", 2, 1},
      {"λ꘍‟\n¶", "vyxal", "λ꘍‟\n¶", 5, 5},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(printable(row.file));
    const Source source = read_source(row.file, row.encoding, false);
    EXPECT_EQ(source.runnable, row.runnable);
    EXPECT_EQ(source.size.bytes, row.bytes);
    EXPECT_EQ(source.size.chars, row.chars);
    EXPECT_TRUE(is_utf8(source.code));
  }
}

TEST(Source, VerbatimKeepsEveryByte) {
  for (const std::string file : {"\uFEFFa\r\nb\r\n", "\xFF\xFE\r\n"}) {
    const Source source = read_source(file, "utf-8", true);
    EXPECT_EQ(source.runnable, file);
    EXPECT_EQ(source.size.bytes, file.size());
  }
}

TEST(Source, SaysWhatItDid) {
  EXPECT_EQ(notes_of("a"), "");
  EXPECT_THAT(notes_of("\uFEFFa\r\nb\r\n"),
              AllOf(HasSubstr("byte-order mark"), HasSubstr("2 CRLF"), HasSubstr("final newline")));
  EXPECT_THAT(notes_of("\xE9"), HasSubstr("not UTF-8"));
  EXPECT_THAT(notes_of("a☃", "jelly"), AllOf(HasSubstr("U+2603"), HasSubstr("count is in UTF-8")));
  EXPECT_EQ(read_source("a☃", "jelly", false).size.encoding, "utf-8");
  EXPECT_THAT(refusal([] { notes_of("\xFF\xFEx\0"s); }), HasSubstr("UTF-16"));
  EXPECT_THAT(refusal([] { notes_of("a", "jely"); }), HasSubstr("did you mean \"jelly\""));
}

TEST(Source, PointsOutANameThatIsNeverUsed) {
  for (const auto* code :
       {"f=lambda x:x if x else 0", "f=x=>x.filter(g)", "f=(a,b)=>a", "g=->x{x}", "f=@(x)x"}) {
    EXPECT_THAT(notes_of(code), HasSubstr("save 2 bytes")) << code;
  }
  EXPECT_THAT(notes_of("$f = fn($x)=>$x"), HasSubstr("save 5 bytes"));
  for (const auto* code : {"f=lambda x:x and f(x-1)", "f=x=>x?2*f(x-1):1", "f=lambda x:1\ng=lambda:f(1)",
                           "f=>f", "a=input()", "f==lambda:0", "f=", "f=(1+2)"}) {
    EXPECT_EQ(notes_of(code), "") << code;
  }
  EXPECT_EQ(notes_of("f=x=>1", "jelly"), "");
}

TEST(Source, GivesNoAdviceOnANameThatIsNeeded) {
  Source source = read_source("p=lambda x:x\n", "", false);
  source.keep_name();
  EXPECT_THAT(source.size.notes, ElementsAre("dropped the final newline"));
}

TEST(Source, ADialectMaySayHowAFunctionStarts) {
  const Dialect dialect{.function_start = {{R"(\|\w*\|)"}}};
  const auto notes = [&](const char* code) {
    return read_source(code, "", false, false, dialect).size.notes;
  };
  EXPECT_THAT(notes("h=|x|x"), ElementsAre(HasSubstr("save 2 bytes")));
  EXPECT_THAT(notes("h=|x|2h(x)"), ElementsAre());
  EXPECT_THAT(notes("h=x=>x"), ElementsAre());
}

}  // namespace
}  // namespace caddie::testing
