#include <fmt/core.h>

#include <algorithm>

#include "language/code_page.hpp"
#include "model/size_number.hpp"
#include "report/wording.hpp"
#include "server/contest/answers.hpp"
#include "server/site/answer_markup.hpp"
#include "server/site/markup.hpp"
#include "server/site/routes.hpp"
#include "server/site/statement.hpp"

namespace caddie::server::route {
namespace {

constexpr std::int64_t answers_in_history = 10;
constexpr std::size_t leaders_shown = 10;

constexpr const char* editor_template =
    R"(<label>Language <select name="language" required>{}</select></label>
<output id="size">{}</output>
<textarea name="code" rows="10" aria-label="Code" aria-describedby="keys" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off">
{}</textarea>
<details{}><summary>Flags, or how to call it</summary>
<textarea name="sidecar" rows="3" aria-label="Sidecar" placeholder="-p" spellcheck="false" autocapitalize="off">
{}</textarea>
<p class="quiet">Leave this empty, and the judge works out how to call your program or function. It takes flags, or the YAML of a sidecar, such as <code>args: [text]</code>.</p></details>
<button>Submit</button> <span id="keys" class="quiet">Ctrl-Enter submits. Esc, then Tab, leaves the editor.</span>)";

/// Unlike text for reading, this must come back as it is, control characters and all.
std::string editable(std::string_view text) {
  return replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;");
}

std::string size_line(const Visit& visit, const Draft& draft) try {
  const Size size = blank_result(answer_of(draft, visit.contest.languages())).size;
  return report::size_text(size.exact_bytes(), Scoring::bytes) + ", " +
         report::size_text(size.chars, Scoring::chars);
} catch (const InputError& error) {
  return error.what();
}

std::string language_options(const Visit& visit, const std::string& chosen) {
  std::map<std::string, std::string> by_name;
  for (const Language& language : visit.contest.languages().all()) {
    if (!language.tool) continue;
    const bool is_utf8 = language.encoding == "utf-8" || language.encoding.starts_with(declared_encoding);
    by_name[lowercase(language.name)] +=
        fmt::format(R"(<option value="{}"{}{}>{}</option>)", report::html::name(language.id),
                    is_utf8 ? "" : " data-code-page", language.id == chosen ? " selected" : "",
                    report::html::name(language.name));
  }
  std::string options = R"(<option value="">Choose one</option>)";
  for (const auto& [name, option] : by_name) options += option;
  return options;
}

/// The answer that the URL names, else what they last typed, else what they last sent.
Draft draft_to_edit(const Visit& visit, Id author, const std::optional<Submission>& latest) {
  const Store& store = visit.contest.store();
  if (const auto named = store.submission(parse_id(visit.request.query.text("from")));
      named && named->receipt.author.id == author)
    return named->draft;
  if (auto draft = store.draft(author, visit.rest)) return std::move(*draft);
  if (latest) return latest->draft;
  const auto elsewhere = store.receipts({.author = author, .most = 1});
  return {.language = elsewhere.empty() ? "" : elsewhere.front().language};
}

std::string editor_section(const Visit& visit, const Draft& draft) {
  const std::string fields = fmt::format(editor_template, language_options(visit, draft.language),
                                         report::html::name(size_line(visit, draft)), editable(draft.code),
                                         draft.sidecar.empty() ? "" : " open", editable(draft.sidecar));
  return section("editor", "Your answer",
                 form(visit, Role::contestant, path_to("/challenges/", visit.rest), fields));
}

std::string latest_section(const Visit& visit, const std::optional<Submission>& latest, Scoring scoring) {
  const std::string line = latest ? fmt::format("{} {} in {}", verdict_markup(visit, latest->receipt),
                                                report::size_text(latest->receipt.size_in(scoring), scoring),
                                                language_name(visit, latest->receipt.language))
                                  : "You have sent no answer yet.";
  return section(
      "latest", "Verdict",
      fmt::format(R"(<p id="verdict" role="status" data-live>{}</p><div id="details" data-live>{}</div>)"
                  "<noscript><p>Load the page again to see what is new.</p></noscript>",
                  line, latest ? submission_markup(visit, *latest) : ""));
}

/// The first few, and all of the visitor's own.
std::string leaders_section(const Visit& visit, Scoring scoring) {
  constexpr auto numbers = report::Column::Holds::numbers;
  const auto standings = visit.contest.standings();
  std::vector<std::vector<std::string>> rows;
  for (const report::Entry& entry : standings->board(visit.rest).entries) {
    const bool is_own = visit.contestant && entry.result->author == visit.contestant->name;
    if (rows.size() >= leaders_shown && !is_own) continue;
    const std::string author = report::html::name(entry.result->author);
    rows.push_back({std::to_string(entry.rank), is_own ? "<b>" + author + "</b>" : author,
                    report::html::name(entry.result->language_name), size_number(entry.size),
                    std::to_string(entry.points)});
  }
  const std::string table = report::html::markup_table(
      {{"rank", numbers}, {"author"}, {"language"}, {name_of(scoring), numbers}, {"points", numbers}}, rows);
  return section("leaders", "Leaders",
                 rows.empty() ? "<p class=\"quiet\">No answer is accepted yet.</p>" : table, Updates::live);
}

/// With the shortest accepted answer in each language, however long ago it was sent.
std::string history_section(const Visit& visit, const std::vector<Receipt>& answers, Scoring scoring) {
  std::map<std::string, Receipt> shortest;
  for (const Receipt& answer : answers) {
    if (answer.verdict != Verdict::accepted) continue;
    Receipt& best = shortest.try_emplace(answer.language, answer).first->second;
    if (answer.size_in(scoring) <= best.size_in(scoring)) best = answer;
  }
  std::vector<Receipt> best;
  best.reserve(shortest.size());
  for (const auto& [language, answer] : shortest) best.push_back(answer);
  const std::vector recent(answers.begin(),
                           answers.begin() + std::min<std::int64_t>(std::ssize(answers), answers_in_history));
  const AnswerColumns shown{.challenge = false, .author = false};
  return section("best", "Your best", answers_table(visit, best, shown), Updates::live) +
         section("history", "Your latest", answers_table(visit, recent, shown), Updates::live);
}

std::string work_sections(const Visit& visit, Scoring scoring) {
  const bool is_running = visit.contest.rules().phase() == Phase::running;
  if (!visit.contestant) {
    return (is_running ? section("invitation", "Your answer", "<p>" + link("/", "Join") + " to send one.</p>")
                       : "") +
           leaders_section(visit, scoring);
  }
  const Store& store = visit.contest.store();
  const auto answers = store.receipts({.author = visit.contestant->id, .challenge = visit.rest});
  auto latest = answers.empty() ? std::nullopt : store.submission(answers.front().id);
  if (latest) hide_faults(*latest);
  return (is_running ? editor_section(visit, draft_to_edit(visit, visit.contestant->id, latest)) : "") +
         latest_section(visit, latest, scoring) + leaders_section(visit, scoring) +
         history_section(visit, answers, scoring);
}

/// A browser sends each line end of a form as CR LF.
Draft typed_draft(const Visit& visit) {
  const Fields& typed = visit.request.form;
  return {visit.rest, typed.text("language"), replace_all(typed.text("code"), "\r\n", "\n"),
          replace_all(typed.text("sidecar"), "\r\n", "\n")};
}

}  // namespace

Response challenge(const Visit& visit) {
  auto hosted = visit.is_host ? visit.contest.challenges().find(visit.rest) : nullptr;
  if (!hosted) hosted = visit.contest.open_challenge(visit.rest);
  const std::string deadline = fmt::format("<p>An answer has {} s for all its cases together.</p>",
                                           visit.contest.rules().deadline_seconds);
  return page(
      visit, hosted->summary().title,
      fmt::format("<div class=\"columns\"><section id=\"statement\">{}{}{}</section><div>{}</div></div>\n",
                  visit.contestant ? R"(<a class="skip" href="#editor">Skip to the editor</a>)" : "",
                  statement_markup(hosted->statement), deadline,
                  work_sections(visit, hosted->summary().scoring)));
}

Response submit(const Visit& visit) {
  visit.contest.submit(visit.contestant.value(), typed_draft(visit));
  return redirect(path_to("/challenges/", visit.rest) + "#editor");
}

Response save_draft(const Visit& visit) {
  const Draft draft = typed_draft(visit);
  visit.contest.save_draft(visit.contestant.value(), draft);
  return json_response({{"size", size_line(visit, draft)}});
}

}  // namespace caddie::server::route
