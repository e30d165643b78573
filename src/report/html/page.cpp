#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <map>

#include "base/install.hpp"
#include "base/text.hpp"
#include "report/html/assets.hpp"
#include "report/html/parts.hpp"
#include "report/leaderboard.hpp"

namespace caddie {
namespace {

using html::name;

constexpr std::size_t max_pictures = 200;

constexpr const char* page_template = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '{style_hash}'; script-src '{script_hash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>{style}</style>
<script>{script}</script>
</head>
<body>
<header><div><h1>{title}</h1><p>{summary}</p></div><ul class="figures">{figures}</ul></header>
<nav aria-label="Challenges and filters"><div class="links">{links}</div>
<div class="filters" role="search">
<input id="search" type="search" placeholder="Filter by author or file" aria-label="Filter by author, file, language or verdict">
<select id="language" aria-label="Language"><option value="">All languages</option>{languages}</select>
</div></nav>
<main>
{sections}<p id="no-match" class="quiet" role="status" hidden>No answer matches the filter.</p>
</main>
<footer>Judged by Caddie {version}. Ties share a rank. Points follow code.golf's formula, and an author's total is the sum of their best for each challenge.</footer>
</body>
</html>
)";

/// How a Content-Security-Policy names the one inline style or script that it allows.
std::string policy_hash(std::string_view text) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  std::array<char, sodium_base64_ENCODED_LEN(crypto_hash_sha256_BYTES, sodium_base64_VARIANT_ORIGINAL)>
      digits{};
  sodium_bin2base64(digits.data(), digits.size(), hash.data(), hash.size(), sodium_base64_VARIANT_ORIGINAL);
  return std::string("sha256-") + digits.data();
}

/// The sections, and a link to each.
struct Contents {
  std::string links;
  std::string sections;

  void add(const std::string& id, const std::string& title, const std::string& body) {
    links += fmt::format(R"(<a href="#{}">{}</a>)", name(id), name(title));
    sections += fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", name(id), name(title), body);
  }
};

std::string board_body(const Board& board, std::size_t& pictures) {
  std::string body = board.entries.empty()
                         ? "<p class=\"quiet\">No answer is accepted yet.</p>\n"
                         : fmt::format("<div class=\"board\"><div>{}</div>{}</div>\n",
                                       html::ranked_answers(board), html::size_chart(board));
  if (board.rest.empty()) return body;
  return body + fmt::format("<details class=\"rest\"><summary>{} not ranked</summary>\n{}</details>\n",
                            counted(board.rest.size(), "answer"), html::unranked_answers(board, pictures));
}

Contents contents_of(const Leaderboard& leaderboard) {
  Contents contents;
  for (const auto& caveat : leaderboard.archive.caveats) {
    contents.sections += "<p class=\"caveat\">" + name(caveat) + "</p>\n";
  }
  if (leaderboard.changes) {
    const Table changes = changes_table(*leaderboard.changes);
    contents.add("changes", changes.title, html::plain_table(changes));
  }
  std::size_t pictures = max_pictures;
  for (const auto& board : leaderboard.ranking.boards) {
    contents.add("challenge-" + board.challenge.id, board.challenge.title, board_body(board, pictures));
  }
  if (const Table standings = standings_table(leaderboard.ranking); !standings.rows.empty()) {
    contents.add("standings", standings.title, html::plain_table(standings));
  }
  return contents;
}

std::string figure(std::size_t count, const char* noun) {
  return fmt::format("<li><b>{}</b> {}{}</li>", count, noun, count == 1 ? "" : "s");
}

}  // namespace

std::string leaderboard_html(const Leaderboard& leaderboard) {
  const Run& run = leaderboard.archive.run;
  std::map<std::string, std::string> languages;
  for (const auto& result : run.results) {
    if (!result.language.empty()) languages.emplace(result.language, result.language_name);
  }
  std::string options;
  for (const auto& [id, language_name] : languages) {
    options += fmt::format(R"(<option value="{}">{}</option>)", name(id), name(language_name));
  }
  const std::string figures = figure(leaderboard.ranking.boards.size(), "challenge") +
                              figure(run.results.size(), "answer") + figure(languages.size(), "language");
  const Contents contents = contents_of(leaderboard);
  return fmt::format(
      fmt::runtime(page_template), fmt::arg("title", name(leaderboard.title)),
      fmt::arg("style", html::page_style), fmt::arg("style_hash", policy_hash(html::page_style)),
      fmt::arg("script", html::page_script), fmt::arg("script_hash", policy_hash(html::page_script)),
      fmt::arg("summary", name(trim(render_summary(run, {})))), fmt::arg("figures", figures),
      fmt::arg("links", contents.links), fmt::arg("languages", options),
      fmt::arg("sections", contents.sections), fmt::arg("version", version()));
}

}  // namespace caddie
