#include "server/site/markup.hpp"

#include <fmt/core.h>

#include <cctype>

#include "report/wording.hpp"

namespace caddie::server {
namespace {

constexpr const char* document_template = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/site.css">
<script src="/site.js"></script>
</head>
<body data-view="{}">
<nav class="site" aria-label="Contest"><div class="links">{}</div><span id="visitor">{}</span></nav>
<p id="offline" class="caveat" role="status" hidden>The server does not answer, so this page may be out of date.</p>
{}</body>
</html>
)";

std::string schedule(const Rules& rules) {
  const Phase phase = rules.phase();
  std::string text =
      phase == Phase::before ? "It starts at " + time_markup(rules.start.value_or(0)) + ". " : "";
  if (rules.end)
    text += (phase == Phase::over ? "It ended at " : "It ends at ") + time_markup(*rules.end) + '.';
  return text;
}

}  // namespace

Response document(const Visit& visit, const std::string& title, std::string_view body) {
  std::string links = link("/", "Challenges") + link("/standings", "Standings");
  if (visit.contestant || visit.is_host) links += link("/answers", "Answers");
  if (visit.is_host) links += link("/host", "Host");
  // When this changes, so does more of a page than its live parts.
  const std::string view = fmt::format("{} {}", static_cast<int>(visit.contest.rules().phase()),
                                       visit.contestant ? visit.contestant->id : 0);
  return {.type = "text/html; charset=utf-8",
          .body = fmt::format(document_template, report::html::name(title), view, links,
                              visit.contestant ? report::html::name(visit.contestant->name) : "", body)};
}

Response page(const Visit& visit, const std::string& title, const std::string& main) {
  return document(
      visit, title,
      fmt::format(
          "<header><div><h1>{}</h1><p id=\"schedule\" data-live>{}</p></div></header>\n<main>\n{}</main>\n",
          report::html::name(title), schedule(visit.contest.rules()), main));
}

std::string section(const std::string& id, const std::string& heading, const std::string& content,
                    Updates updates) {
  return fmt::format("<section id=\"{}\"{}><h2>{}</h2>\n{}</section>\n", id,
                     updates == Updates::live ? " data-live" : "", report::html::name(heading), content);
}

std::string form(const Visit& visit, Role role, const std::string& action, const std::string& fields) {
  const std::string key = role == Role::anyone ? ""
                                               : fmt::format(R"(<input type="hidden" name="key" value="{}">)",
                                                             visit.form_key(role));
  return fmt::format("<form method=\"post\" action=\"{}\">{}{}</form>\n", report::html::name(action), key,
                     fields);
}

std::string field(const std::string& label, const std::string& name, const std::string& value,
                  std::string_view attributes) {
  return fmt::format(R"(<label>{} <input name="{}" value="{}" {}></label>)", report::html::name(label), name,
                     report::html::name(value), attributes);
}

std::string confirmed_form(const Visit& visit, const std::string& action, const std::string& offer,
                           const std::string& warning) {
  return fmt::format("<details><summary>{}</summary>{}</details>", report::html::name(offer),
                     form(visit, Role::host, action,
                          fmt::format(R"(<p>{}</p><button class="danger">Remove for good</button>)",
                                      report::html::name(warning))));
}

std::string link(const std::string& path, const std::string& text) {
  return fmt::format(R"(<a href="{}">{}</a>)", report::escape_markup(path), report::html::name(text));
}

std::string path_to(std::string_view folder, const std::string& name) {
  std::string path(folder);
  for (const unsigned char byte : name)
    path += std::isalnum(byte) != 0 || byte == '-' ? std::string(1, static_cast<char>(byte))
                                                   : fmt::format("%{:02X}", byte);
  return path;
}

std::string time_markup(std::time_t time) {
  return fmt::format(R"(<time data-seconds="{}">{}</time>)", time, time_text(time));
}

std::string language_name(const Visit& visit, const std::string& id) {
  const Language* language = visit.contest.languages().find(id);
  return report::html::name(language != nullptr ? language->name : id);
}

}  // namespace caddie::server
