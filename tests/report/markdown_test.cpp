#include "report/markdown.hpp"

#include <md4c.h>

#include "base/text.hpp"
#include "report/leaderboard.hpp"
#include "samples.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

/// What a Markdown parser finds in a document.
struct Parsed {
  std::vector<MD_BLOCKTYPE> blocks;
  std::vector<MD_SPANTYPE> spans;
  std::string code;
  std::string html;

  explicit Parsed(const std::string& markdown) {
    MD_PARSER parser{.flags = MD_DIALECT_GITHUB};
    parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) {
      static_cast<Parsed*>(self)->blocks.push_back(type);
      return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void*, void* self) {
      static_cast<Parsed*>(self)->spans.push_back(type);
      return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
      if (type == MD_TEXT_CODE) static_cast<Parsed*>(self)->code.append(text, size);
      if (type == MD_TEXT_HTML) static_cast<Parsed*>(self)->html.append(text, size);
      return 0;
    };
    md_parse(markdown.data(), markdown.size(), &parser, this);
  }
};

TEST(Posts, AreReadyToPost) {
  Result result = accepted("a", "x", 3);
  result.language_name = "X#";
  result.flags = {"-p"};
  result.size.encoding = "latin-1";
  result.convention = "a program";
  EXPECT_EQ(report::render_posts({.results = {result}}),
            "# X\\# `-p`, 3 bytes\n\n```x\nccc\n```\n\nCounted in the latin-1 code page.\n\n`a program`\n");
}

TEST(Posts, HoldAnyCodeExactly) {
  Result result = accepted("a", "x", 3);
  result.source = "a\n```\n~~~\n`````\n# b\t<c>";
  EXPECT_EQ(Parsed(report::render_posts({.results = {result}})).code, result.source + "\n");
  result.source = "a\x1b\r";
  EXPECT_THAT(report::render_posts({.results = {result}}),
              AllOf(HasSubstr("a\\x1b\\r"), HasSubstr("\n611b0d\n")));
}

TEST(Markdown, ContestantsCannotChangeTheStructure) {
  const auto documents = [](const std::string& text) {
    report::Archive archive{{.results = {filled_with(text), filled_with(text)}}};
    archive.run.results[1].verdict = Verdict::accepted;
    archive.run.results[1].source = "c";
    const report::Leaderboard leaderboard{"Title", archive, report::rank_answers(archive.run, {})};
    return report::render_posts(archive.run) + "\n" + report::leaderboard_markdown(leaderboard);
  };
  const Parsed plain(documents("plain"));
  for (const std::string& text :
       {hostile, std::string("`"), std::string("a\\|*b*|``"), std::string("![i](u)\\")}) {
    const std::string markdown = documents(text);
    const Parsed parsed(markdown);
    EXPECT_EQ(parsed.blocks, plain.blocks) << markdown;
    EXPECT_EQ(parsed.spans, plain.spans) << markdown;
    EXPECT_EQ(parsed.html, "");
    EXPECT_EQ(printable(markdown, true), markdown);
  }
}

}  // namespace
}  // namespace caddie::testing
