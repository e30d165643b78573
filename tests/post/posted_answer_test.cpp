#include "post/posted_answer.hpp"

#include "base/text.hpp"
#include "support/expect.hpp"
#include "support/links.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

/// Two versions of a language of the test's own, so that nothing depends on what is installed.
class PostedAnswerTest : public ::testing::Test {
 protected:
  static std::vector<std::filesystem::path> define(const Scratch& folder) {
    const std::string runs =
        "tool: sh\nrun: ['{tool}', '{flags}', '{source}']\nflag_pattern: ['-[nlp]+', '-F.', '-vR=.']\n"
        "counted_flag_pattern: -F.+\n";
    folder.write(
        "putt.yaml",
        "name: Putt\naliases: [Putt 2, putt2, putt-new]\nextensions: [putt]\ndialect: {older: putt1}\n" +
            runs);
    folder.write("putt1.yaml", "name: Putt 1\nextensions: [putt1]\n" + runs);
    return {folder.path()};
  }

  post::PostedAnswer read(const std::string& header, const std::string& block, const std::string& rest = {},
                          bool is_quine = false) const {
    return post::answer_in(post::read_post("# " + header + "\n```\n" + block + "\n```\n" + rest, languages),
                           languages, is_quine);
  }

  Scratch scratch;
  Languages languages{define(scratch)};
};

TEST_F(PostedAnswerTest, TheClaimChoosesTheCode) {
  struct Row {
    std::string size, block, rest, code;
  };
  const std::vector<Row> rows{
      {"3", "abc", tio_link({"putt2", "", "xyz"}), "abc"},
      {"4", "abc", tio_link({"putt2", "", "a\1bc"}), "a\1bc"},
      {"9", "abc", tio_link({"putt2", "", "a\1bc"}), "a\1bc"},
      {"9", "abc", tio_link({"putt2", "", "wxyz"}), "abc"},
      {"4", "a\n    b", "", "a\n\tb"},
      {"3", " abc ", "", "abc"},
      {"4", "abc", "Note the trailing newline.", "abc\n"},
      {"4", "abc", "", "abc"},
      {"2", "how to run it", "Golfed:\n```\nab\n```", "ab"},
      {"2", "a long one", "# Older, 2 bytes\n```\nab\n```", "a long one"},
      {"4", "first try\nabcd\nthird try", "", "abcd"},
      {"4", "first try  // 9\nabcd  // 4", "", "abcd"},
      {"5", "ab\ncd\n\nsome tests", "", "ab\ncd"},
      {"4", "abcd\nmore of it", tio_link({"putt2", "", "abcd\nmore of it"}), "abcd\nmore of it"},
      {"6", "abc\n  def", "Line breaks are for readability.", "abcdef"},
      {"6", "abc\n  def", "", "abc\n  def"},
      {"3", "$ putt -e 'abc' <<< 1", "", "abc"},
      {"3", "seq 9 | putt -e 'abc'", "", "abc"},
      {"8", "putt 'abcdefg' <<< 1", "", "abcdefg"},
      {"7", "2A B7 C8 BE 23 28 F9 C9", "", "\x2A\xB7\xC8\xBE\x23\x28\xF9\xC9"},
      {"8", "the output that it gave", "The code is `abcdefg`.", "abcdefg"},
      {"16", "the code of 20 bytes", "It prints `some other text`.", "the code of 20 bytes"},
      {"8", "abcdefghi", "It was `abcdefgh`.", "abcdefghi"},
      {"4", "   abcd\n\n   abcd 5\n25", "", "abcd"},
      {"4", "#!/bin/putt -p\nabc", "", "abc"},
      {"3", "00000000: 61ff 62  a.b", "", "a\xFF\x62"},
      {"3", "ab", "As hex:\n```\n61 1b 62\n```", "a\x1B\x62"},
      {"3", "print it", "It gives:\n```\n61 1b 62\n```", "print it"},
      {"2", "61 1b 0a", "", "a\x1B"},
      {"4", "61 1b 62", "", "61 1b 62"},
      {"8", "61 1b 62", "", "61 1b 62"},
      {"3", "ia<Esc>", "", "ia\x1B"},
      {"4", "ia^[^A", "", "ia\x1B\x01"},
      {"2", "a^A", "", "a^A"},
      {"2", "a\u200Bb", "", "ab"},
      {"2", "ab\n a  first this\n  b  and then that", "", "ab"},
      {"9", "ab\u00AD\u2061\u200B\u200E\u00AD\na  # first", "", "ab"},
      {"4", "a\u00ADb", "", "a\u00ADb"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(read("Putt, " + row.size + " bytes", row.block, row.rest).code, row.code)
        << printable(row.block);
  }
  EXPECT_EQ(read("Putt, 4 bytes", "abc", "", true).answer.source.runnable, "abc\n");
}

TEST_F(PostedAnswerTest, AddsTheImportsThatTheClaimCounts) {
  struct Row {
    std::string size, block, rest, code;
  };
  const std::string whole = "using A.B;x=>x";
  const std::vector<Row> rows{
      {"14", "using A.B;", "```\nx=>x\n```", whole},
      {"4 + 10", "x=>x", "It needs:\n```\nusing A.B;\n```", whole},
      {"14", "x=>x", "That includes `using A.B;`.", whole},
      {"14", "x=>x", tio_link({"putt2", "using A;using A.B;\nclass T{", "x=>x"}), whole},
      {"13", "x=>x", "```\nimport m\n```", "import m\nx=>x"},
      {"4", "x=>x", "```\nusing A.B;\n```", "x=>x"},
      {"14", "x=>x", "```\nint a = 1;\n```", "x=>x"},
  };
  for (const Row& row : rows)
    EXPECT_EQ(read("Putt, " + row.size + " bytes", row.block, row.rest).code, row.code) << row.rest;
  EXPECT_THAT(read("Putt, 14 bytes", "x=>x", rows[3].rest).notes,
              ElementsAre(HasSubstr("imports in the link's header")));
}

TEST_F(PostedAnswerTest, TakesNoLanguageFromASentence) {
  const auto posted = [&](const std::string& start) {
    return post::answer_in(post::read_post(start + "\n\n```putt\nabc\n```", languages), languages);
  };
  EXPECT_EQ(posted("This one is 3 bytes.").answer.language_id, "putt");
  EXPECT_TRUE(posted("This one is 3 bytes.").claim);
  EXPECT_FALSE(posted("You can save 7 bytes like so:").claim);
  EXPECT_EQ(posted("Wedge, 3 bytes if it is saved as ASCII").answer.language_id, "wedge");
  EXPECT_EQ(posted("In Ruby, 3 bytes").answer.language_id, "ruby");
}

TEST_F(PostedAnswerTest, TakesJaptsVersionFromItsOwnSite) {
  const auto id = [&](const std::string& name, const std::string& link) {
    return read(name + ", 1 byte", "w", link).answer.language_id;
  };
  EXPECT_EQ(id("Japt", "https://ethproductions.github.io/japt/?v=2.0a0&code=dw=="), "japt2");
  EXPECT_EQ(id("Japt", "https://ethproductions.github.io/japt/?v=1.4.2&code=dw=="), "japt");
  EXPECT_EQ(id("Japt v2.0a0", tio_link({"japt", "", "w"})), "japt2");
}

TEST_F(PostedAnswerTest, KeepsAFlagsEmptyValue) {
  const auto link = [](const std::string& runner, bool is_custom) {
    std::vector<std::string> fields{"awk", runner,  "", "utf-8", "$0=NF", "utf-8",
                                    "",    "utf-8", "", "",      "utf-8"};
    if (is_custom) fields.emplace_back("utf-8");
    return ato_link(fields);
  };
  const post::PostedAnswer custom = read("AWK, 5 bytes", "$0=NF", link("awk -F '' -f /ATO/code", true));
  EXPECT_THAT(custom.doubt, HasSubstr("a script of its own"));
  for (const auto& posted : {custom, read("AWK, 5 bytes", "$0=NF", link(R"(["","-F","",""])", false)),
                             read("AWK `-F \"\"`, 5 bytes", "$0=NF"), read("AWK `-F''`, 5 bytes", "$0=NF")})
    EXPECT_THAT(posted.answer.sidecar.flags, ElementsAre("-F", ""));
}

TEST_F(PostedAnswerTest, CutsNoBlockToFitTheSizeOfAPackedForm) {
  for (const auto* header : {"Vyxal 3 `-l`, 4 (literate) bytes", "Wedge, 32 bits, 4 bytes"}) {
    const post::PostedAnswer posted = read(header, "one-range reverse\nhead");
    EXPECT_EQ(posted.code, "one-range reverse\nhead");
    EXPECT_THAT(posted.size_remark, HasSubstr("packed form"));
    EXPECT_EQ(posted.doubt, "");
  }
}

TEST_F(PostedAnswerTest, TheHeaderDecidesTheLanguage) {
  struct Row {
    std::string header, link, id;
    bool may_be_older = false;
  };
  const std::vector<Row> rows{
      {"Putt", "", "putt", true},
      {"Putt 2.5", "", "putt"},
      {"Putt", tio_link({"putt2", "", "abc"}), "putt"},
      {"Putt", tio_link({"putt-new", "", "abc"}), "putt"},
      {"Putt", tio_link({"putt1", "", "abc"}), "putt1"},
      {"Putt", tio_link({"putt", "", "abc"}), "putt1"},
      {"Putt 2", tio_link({"bash", "", "putt -e abc"}), "putt"},
      {"Wedge", tio_link({"putt2", "", "an interpreter", "", "abc"}), "wedge", true},
      {"Wedge (Putt)", tio_link({"putt2", "run(\"", "abc", "\")"}), "wedge", true},
      {"Wedge", tio_link({"putt2", "f=", "abc"}), "putt"},
      {"Modern Putt", tio_link({"putt2", "setup", "abc"}), "putt"},
      {"Wedge", tio_link({"gaia", "", "abc"}), "wedge", true},
      {"Putt--", "", "putt-other", true},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(row.header + ' ' + row.link);
    const Answer answer = read(row.header + ", 3 bytes", "abc", row.link).answer;
    EXPECT_EQ(answer.language_id, row.id);
    EXPECT_EQ(answer.sidecar.may_be_older, row.may_be_older);
  }
}

TEST_F(PostedAnswerTest, FindsTheFlags) {
  struct Row {
    std::string header, rest, flags;
  };
  const std::vector<Row> rows{
      {"Putt `-pe`, 3 bytes", "", "-p"},
      {"Putt 2.4.1 `n`, 3 bytes", "", "-n"},
      {"Putt -E, 3 bytes", "", ""},
      {"Putt `-Fcode`, 3 bytes", "", "-Fcode"},
      {"Putt `-F'/' -v R=x`, 3 bytes", "", "-F/ -vR=x"},
      {"Putt `R=0`, 3 bytes", "", "-vR=0"},
      {"Putt, 3 + 1 for `n` flag", "", "-n"},
      {"Putt, 4 bytes", "Includes +1 for `-p`.", "-p"},
      {"Putt, 4 bytes", "Run with `putt -nlf file`.", "-nl"},
      {"Putt, 3 bytes", "It does not need the `-p` flag.", ""},
      {"Putt `-n`, 3 bytes", tio_link({"putt2", "", "abc"}, {"-p -l"}), "-p -l"},
      {"Putt, 3 bytes", tio_link({"putt2", "", "abc", "", "", "-p", "-5"}), "-p"},
      {"Putt, 3 bytes", tio_link({"putt2", "#!putt -n", "abc"}), "-n"},
  };
  for (const Row& row : rows) {
    const post::PostedAnswer posted = read(row.header, "abc", row.rest);
    EXPECT_EQ(join(posted.answer.sidecar.flags, " "), row.flags) << row.header << row.rest;
    EXPECT_THAT(posted.doubt, ::testing::Not(HasSubstr("flag"))) << row.header << row.rest;
  }
  const post::PostedAnswer refused = read("Putt `-p -Z`, 3 bytes", "abc");
  EXPECT_THAT(refused.answer.sidecar.flags, ElementsAre("-p"));
  EXPECT_THAT(refused.doubt, HasSubstr("without the flag \"-Z\""));
}

TEST_F(PostedAnswerTest, IsInDoubtWhereItsVersionMayNotBeTheOneThatRuns) {
  const post::Post post =
      post::read_post("# Putt, 3 bytes\n```\nabc\n```\n" + tio_link({"putt", "", "abc"}), languages);
  const auto doubt = [&] { return post::answer_in(post, Languages({scratch.path()}), false).doubt; };
  EXPECT_EQ(doubt(), "");
  scratch.write("putt1.yaml", "{tool: sh, run: ['{tool}'], dialect: {changes_often: true}}");
  EXPECT_THAT(doubt(), HasSubstr("another version"));
  scratch.write("putt1.yaml", "name: Putt 1");
  EXPECT_THAT(doubt(), HasSubstr("may not be the Putt that runs here"));
}

TEST_F(PostedAnswerTest, IsInDoubtUnlessItNamesWhatRunsHere) {
  struct Row {
    std::string header, link;
    bool is_in_doubt = true;
  };
  const std::vector<Row> rows{{"C", "", false},
                              {"C(GCC)", "c-gcc", false},
                              {"C99 (function) 120 98", "", false},
                              {"C (clang)", ""},
                              {"C", "c-clang"},
                              {"C (tcc)", "c-gcc"},
                              {"C (MSVC)", ""},
                              {"C++ (clang)", ""},
                              {"C++14 (gcc)", "cpp-gcc", false},
                              {"Julia 1.0", "julia1x", false},
                              {"Julia 0.6", ""},
                              {"Julia", "julia6"},
                              {"Julia", "julia"},
                              {"Julia 1.12", ""},
                              {"Pip", "", false},
                              {"Pip Classic", ""},
                              {"Pip", "pip"},
                              {"MATLAB", "octave"},
                              {"MATLAB / Octave", "octave", false},
                              {"mawk", "awk"},
                              {"AWK (mawk)", ""},
                              {"GNU AWK", "awk", false},
                              {"BSD sed", "sed-gnu"},
                              {"sed (BSD)", ""},
                              {"GNU sed", "sed-gnu", false},
                              {"Python 1", ""},
                              {"Python", "python1"},
                              {"Python 3.8 (pre-release)", "python38pr", false},
                              {"Python", "python2", false},
                              {"Python 3 (PyPy)", ""},
                              {"Python 3 + NumPy", "", false},
                              {"Python 3 + z3", ""},
                              {"Python 2", "python3"},
                              {"Ruby 1.8", ""},
                              {"12. Ruby 2.7", "ruby", false},
                              {"Zsh*", "zsh", false},
                              {"Bash + GNU utilities", "bash", false},
                              {"POSIX shell", ""},
                              {"Bash", "dash"},
                              {"JavaScript (ES6)", "javascript-node", false},
                              {"JavaScript (Firefox 30-57)", ""},
                              {"PHP 5.2", ""},
                              {"Scala", "scala"},
                              {"Common Lisp (SBCL)", ""},
                              {"brainfuck (32 bit)", ""},
                              {"Windows PowerShell", ""},
                              {"Haskell + hgl", ""}};
  for (const Row& row : rows) {
    const auto posted =
        read(row.header + ", 3 bytes", "abc", row.link.empty() ? "" : tio_link({row.link, "", "abc"}));
    ASSERT_NE(posted.answer.language, nullptr) << row.header;
    EXPECT_EQ(!posted.doubt.empty(), row.is_in_doubt)
        << row.header << ' ' << row.link << ": " << posted.doubt;
  }
}

TEST_F(PostedAnswerTest, SaysWhoseCodeIsTaken) {
  EXPECT_THAT(read("Putt, 3 bytes", "abc", tio_link({"putt2", "", "xyz"})).notes,
              ElementsAre(HasSubstr("though each has 3 bytes; the post's is taken")));
  EXPECT_THAT(read("Putt, 3 bytes", "abc", tio_link({"putt2", "", "wxyz"})).notes,
              ElementsAre(HasSubstr("(4 bytes against 3 bytes); the post's is taken")));
}

TEST_F(PostedAnswerTest, GrantsACodePageOnlyToAnUnknownLanguage) {
  EXPECT_TRUE(read("Wedge, 2 bytes", "☃☂").lacks_code_page);
  EXPECT_FALSE(read("Wedge, 6 bytes", "☃☂").lacks_code_page);
  EXPECT_FALSE(read("Wedge, 2 chars", "☃☂").lacks_code_page);
  EXPECT_FALSE(read("Putt, 2 bytes", "☃☂").lacks_code_page);
  EXPECT_THAT(read("Putt, 2 bytes", "éè").doubt, HasSubstr("code page"));
}

TEST_F(PostedAnswerTest, FindsCodeThatIsQuotedInASentence) {
  EXPECT_EQ(
      post::answer_in(post::read_post("# Putt\n# 5 bytes\nGiven `n`, run `n*n+1`.", languages), languages)
          .answer.program(),
      "n*n+1");
  EXPECT_EQ(
      post::answer_in(post::read_post("# Putt\n# 1 byte\n\n    n", languages), languages).answer.language_id,
      "putt");
}

TEST_F(PostedAnswerTest, TakesAnotherEncodingOnlyWhereThePostMeansIt) {
  const auto encoding = [&](const std::string& header, const std::string& rest) {
    return read(header, "⌈⌊", rest).size.encoding;
  };
  EXPECT_EQ(encoding("APL, 2 bytes", ""), "apl");
  EXPECT_EQ(encoding("APL, 6 bytes", ""), "utf-8");
  EXPECT_EQ(encoding("APL, 5 bytes", ""), "apl");
  EXPECT_EQ(read("Retina, 2 bytes", "é€").code, "é\u0080");
  EXPECT_EQ(encoding("Wedge, 2 bytes", "In Husk's code page."), "husk");
  EXPECT_EQ(encoding("Wedge, 2 bytes", "A port of the Husk answer, by way of Python."), "utf-8");
}

TEST_F(PostedAnswerTest, HoldsAClaimAgainstASizeThatIsNotWhole) {
  const auto holds = [&](const std::string& claim) {
    const post::PostedAnswer posted = read("Fig, " + claim + " bytes", "abc");
    return posted.claim.value_or(post::Claim{}).is_size_of(posted.size);
  };
  for (const auto* claim : {R"(\$3\log_{256}(96)\approx\$ 2.469)", "2.47", "2.46", "2.5", "3"})
    EXPECT_TRUE(holds(claim)) << claim;
  for (const auto* claim : {"2", "2.48", "2.467", "2.6", "4"}) EXPECT_FALSE(holds(claim)) << claim;
  EXPECT_THAT(read("Putt, 2.5 bytes", "abc").size_remark, HasSubstr("packed encoding"));
}

TEST_F(PostedAnswerTest, ExplainsAClaimThatDiffersByFlagsOrAName) {
  EXPECT_THAT(read("Putt -p, 4 bytes", "abc").size_remark, HasSubstr("adds 1 for \"-p\""));
  EXPECT_THAT(read("Wedge, 6 bytes", "abc", "Includes +3 for `-a`.").size_remark,
              HasSubstr("adds 3 for \"-a\""));
  EXPECT_THAT(read("Putt, 4 bytes", "f=x=>x").size_remark, HasSubstr("\"f=\", which is free"));
  EXPECT_THAT(read("APL, 3 bytes", "f←+/⍳").size_remark, HasSubstr("\"f←\", which is free"));
  EXPECT_THAT(read("Putt, 6 bytes", "x=>x", tio_link({"putt2", "f=", "x=>x"})).size_remark,
              HasSubstr("counts the \"f=\" of the link's header"));
}

TEST_F(PostedAnswerTest, TakesOnlyHintsFromALink) {
  const Answer answer =
      read("Putt, 3 bytes", "abc", tio_link({"putt2", "setup", "abc", "loop", "in", "x"})).answer;
  EXPECT_EQ(answer.program(), "abc");
  EXPECT_EQ(
      answer.sidecar.usage.footer + answer.sidecar.usage.input + join(answer.sidecar.usage.arguments, ""),
      "loopinx");
}

TEST_F(PostedAnswerTest, NamesOnlyAFunctionThatRefersToItself) {
  const auto named = [&](const std::string& header, const std::string& code) {
    return read("Putt, " + std::to_string(code.size()) + " bytes", code, tio_link({"putt2", header, code}));
  };
  EXPECT_EQ(named("f= \\", "\\n->f$n-1").answer.program(), "f= \\\n\\n->f$n-1");
  EXPECT_EQ(named("setup\nf=\\", "lambda n:f(n)").answer.program(), "f=\\\nlambda n:f(n)");
  EXPECT_EQ(named("const g = ", "a=>a.map(g)").answer.sidecar.header, "g=");
  EXPECT_THAT(named("f=", "n=>2%f(n)").size_remark, HasSubstr("2 short"));
  for (const std::string code : {"n=>n", "n=>(f=x=>f(x))(n)", "(a,f)=>f(a)", "n=>f\"%f\"+n.f()", "f->f(1)"}) {
    EXPECT_EQ(named("f=", code).answer.program(), code);
  }
}

TEST_F(PostedAnswerTest, ExplainsAClaimOrDoubtsTheCode) {
  EXPECT_EQ(read("Putt, 3 bytes", "abc").size_remark, "");
  EXPECT_THAT(read("Putt, 3 + 1 (-p) = 4 bytes", "abc").size_remark, HasSubstr("adds 1 for \"-p\""));
  EXPECT_THAT(read("Putt, 4 bytes", "f=n=>n").size_remark, HasSubstr("leaves out \"f=\", which is free"));
  EXPECT_EQ(read("Putt, 3 bytes", "x=1+2").size_remark, "");
  EXPECT_EQ(read("Putt `-Fcode`, 3 bytes", "abc").size.bytes, 3);
  EXPECT_EQ(read("Putt `-Fcode`, 3 bytes", "abc").size_remark, "");
  EXPECT_EQ(read("Putt `-Fcode`, 9 bytes", "abc").size.bytes, 9);
  EXPECT_EQ(read("Putt `-Fcode`, 9 bytes", "abc").size_remark, "");
  EXPECT_THAT(read("Putt, 7 bytes", "f=n=>f(n)").size_remark, HasSubstr("which counts"));
  EXPECT_THAT(read("Putt, 4 bytes", "abc").size_remark, HasSubstr("final newline"));
  EXPECT_THAT(read("Putt, 2 bytes", "a\n  b").size_remark, HasSubstr("leaves out the line breaks"));
  EXPECT_THAT(read("Putt, 9 bytes", "abc").doubt, HasSubstr("not of the claimed size"));
  EXPECT_EQ(read("Putt, 9 bytes", "abc", tio_link({"putt2", "", "abc"})).doubt, "");
}

}  // namespace
}  // namespace caddie::testing
