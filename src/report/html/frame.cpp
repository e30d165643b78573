#include "report/html/frame.hpp"

#include <fmt/chrono.h>
#include <sodium.h>

#include <array>
#include <ctime>

#include "base/install.hpp"
#include "report/html/assets.hpp"
#include "report/html/parts.hpp"

namespace caddie::report::html {
namespace {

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
{body}</body>
</html>
)";

constexpr const char* body_template =
    R"(<header><div><h1>{title}</h1><p>{summary}</p></div><ul class="figures" id="figures">{figures}</ul></header>
<nav aria-label="Challenges and filters"><div class="links" id="links">{links}</div>
<div class="filters" role="search">
<input id="search" type="search" placeholder="Filter by author or answer" aria-label="Filter by author, answer, language or verdict">
<select id="language" aria-label="Language"><option value="">All languages</option>{languages}</select>
</div></nav>
<main id="results">
{sections}<p id="no-match" class="quiet" role="status" hidden>No answer matches the filter.</p>
</main>
<footer id="footer">Made by Caddie {version} on {now:%F at %R} UTC. {footer}</footer>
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

}  // namespace

void Page::add_figure(std::size_t count, const std::string& label) {
  figures += fmt::format(R"(<li><b data-all="{0}">{0}</b> {1}</li>)", count, name(label));
}

void Page::add_caveat(const std::string& text) {
  sections += "<p class=\"caveat\">" + name(text) + "</p>\n";
}

void Page::add_section(const std::string& id, const std::string& heading, const std::string& markup,
                       bool is_linked) {
  if (is_linked) links += fmt::format(R"(<a href="#{}">{}</a>)", name(id), name(heading));
  sections += fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", name(id), name(heading), markup);
}

std::string Page::body() const {
  std::string options;
  for (const auto& [id, language_name] : languages) {
    options += fmt::format(R"(<option value="{}">{}</option>)", name(id), name(language_name));
  }
  return fmt::format(fmt::runtime(body_template), fmt::arg("title", name(title)),
                     fmt::arg("summary", name(summary)), fmt::arg("figures", figures),
                     fmt::arg("links", links), fmt::arg("languages", options), fmt::arg("sections", sections),
                     fmt::arg("version", version()), fmt::arg("now", fmt::gmtime(std::time(nullptr))),
                     fmt::arg("footer", name(footer)));
}

std::string Page::render() const {
  return fmt::format(fmt::runtime(page_template), fmt::arg("title", name(title)),
                     fmt::arg("style", page_style), fmt::arg("style_hash", policy_hash(page_style)),
                     fmt::arg("script", page_script), fmt::arg("script_hash", policy_hash(page_script)),
                     fmt::arg("body", body()));
}

}  // namespace caddie::report::html
