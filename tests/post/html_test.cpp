#include "post/html.hpp"

#include "base/text.hpp"
#include "post/post.hpp"
#include "post/shipped_languages.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += replace_all(piece, "@", std::to_string(i));
  return text;
}

TEST(Html, ReadsAPostWithNoBlankLines) {
  const post::Post post = post::read_post(
      "\uFEFF<h1><a href=\"https://example.org\">Perl 5</a> <code>-p</code>, <s>9</s> 5&nbsp;bytes</h1>\r\n"
      "<pre class=\"lang-pl prettyprint-override\"><code>a&lt;\r\n\tb\r\n</code></pre>\r\n"
      "<p><a href=\"https://ato.pxeger.com/run?L=x&amp;1=AA\">Try</a></p><pre><code>notes</code></pre>"
      "<h2>Older, 9 bytes</h2><pre><code>older</code></pre>",
      shipped_languages(), post::Markup::html);
  EXPECT_EQ(post.header.language, "Perl 5");
  EXPECT_THAT(post.header.flags, ElementsAre("-p"));
  EXPECT_EQ(post.header.claim.value_or(post::Claim{}).size, 5);
  EXPECT_THAT(post.blocks, ElementsAre("a<\n\tb", "notes"));
  EXPECT_EQ(post.highlighting, "pl");
  EXPECT_THAT(post.links, ElementsAre("https://ato.pxeger.com/run?L=x&1=AA"));
}

TEST(Html, KeepsControlCharacters) {
  const std::string code = std::string("\x01\r\x7F\u0085") + '\0' + "x\n";
  EXPECT_EQ(post::parse_html("<pre><code>" + code + "</code></pre>").blocks.at(0).text, code);
}

TEST(Html, DecodesEntitiesOnce) {
  EXPECT_EQ(post::without_entities("\n<b> &lt;&amp;amp;&#39;&eacute;&#233;\n"), "\n<b> <&amp;'éé\n");
}

TEST(Html, RefusesWhatWouldTakeLong) {
  EXPECT_THAT(refusal([] { post::parse_html(repeated("<div>", 200)); }),
              HasSubstr("nested more than 100 deep"));
  // The second has each <b> opened again in every paragraph.
  for (const std::string& html :
       {repeated("<div>", 100'000), "<p>" + repeated("<b a=@>", 2000) + repeated("<p>x", 2000),
        "<p " + repeated("a@ ", 200'000) + ">"}) {
    EXPECT_THAT(refusal([&] { post::parse_html(html); }), HasSubstr("too much markup"));
  }
}

TEST(Html, SurvivesElementsThatNoPostHas) {
  EXPECT_EQ(post::parse_html("<table><svg><select><title><select></table></title><pre>a</pre>").blocks.size(),
            1);
}

}  // namespace
}  // namespace caddie::testing
