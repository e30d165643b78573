#include <fmt/chrono.h>

#include <algorithm>

#include "model/names.hpp"
#include "server/contest/rejudging.hpp"
#include "server/site/markup.hpp"
#include "server/site/routes.hpp"

namespace caddie::server::route {
namespace {

constexpr auto numbers_column = report::Column::Holds::numbers;

std::string rules_section(const Visit& visit) {
  const Options now = visit.contest.rules().options();
  const std::string example = R"(placeholder="2026-12-31 18:00 UTC")";
  const std::string fields =
      field("Title", "title", now.at("title")) + field("Invite code", "invite", now.at("invite")) +
      field("Start", "start", now.at("start"), example) + field("End", "end", now.at("end"), example) +
      field("Seconds for an answer", "deadline", now.at("deadline"));
  const std::string advice =
      fmt::format(R"(<p class="quiet">The best code opens at the end, which may be "now". )"
                  "A time with no zone is by the server's clock, which says {:%F %R %Z}.</p>",
                  fmt::localtime(std::time(nullptr)));
  return section("rules", "Rules",
                 form(visit, Role::host, "/host/rules", fields + "<button>Save</button>") + advice);
}

std::string challenge_controls(const Visit& visit, const HostedChallenge& challenge,
                               const std::vector<Receipt>& answers) {
  const std::string& id = challenge.summary().id;
  std::size_t all = 0;
  std::size_t waiting = 0;
  std::size_t errors = 0;
  for (const Receipt& answer : answers) {
    if (answer.challenge != id) continue;
    ++all;
    waiting += answer.requests > 0 ? 1 : 0;
    errors += answer.verdict == Verdict::judge_error || !answer.rejudging_fault.empty() ? 1 : 0;
  }
  std::string markup =
      fmt::format("<h3>{}</h3>", link(path_to("/challenges/", id), challenge.summary().title));
  for (const auto& warning : visit.contest.warnings(challenge))
    markup += "<p class=\"caveat\">" + report::html::name(warning) + "</p>";
  return markup + form(visit, Role::host, path_to("/host/rejudge/", id),
                       fmt::format("<p>{}, {} waiting, {}. {}</p><button>Rejudge</button>",
                                   counted(all, "answer"), waiting, counted(errors, "judge error"),
                                   link(path_to("/host/changes/", id), "What rejudging changed")));
}

std::string rejudging_section(const Visit& visit, const std::vector<Receipt>& answers) {
  std::string markup =
      "<p class=\"quiet\">Rejudging reads a challenge's files again. Each answer keeps its rank until it has "
      "a new verdict.</p>";
  for (const auto& challenge : visit.contest.challenges().all())
    markup += challenge_controls(visit, *challenge, answers);
  return section("rejudging", "Challenges", markup, Updates::live);
}

std::string contestants_section(const Visit& visit, const std::vector<Receipt>& answers) {
  std::map<Id, std::size_t> counts;
  for (const Receipt& answer : answers) ++counts[answer.author.id];
  std::vector<std::vector<std::string>> rows;
  for (const Contestant& one : visit.contest.store().contestants()) {
    rows.push_back({link(fmt::format("/answers?author={}", one.id), one.name), std::to_string(counts[one.id]),
                    confirmed_form(visit, fmt::format("/host/remove-contestant/{}", one.id), "Remove",
                                   "Their answers go too.")});
  }
  return section(
      "contestants", "Contestants",
      rows.empty() ? "<p>Nobody has joined yet. Send them to " + report::html::name(visit.site_url()) + "</p>"
                   : report::html::markup_table({{"name"}, {"answers", numbers_column}, {"remove"}}, rows),
      Updates::live);
}

Challenges::Shared named_challenge(const Visit& visit) {
  if (auto challenge = visit.contest.challenges().find(visit.rest)) return challenge;
  throw Refusal(HttpStatus::not_found, "this contest has no challenge " + quote(visit.rest));
}

std::string position_cell(const report::Position& position) {
  return name_of(position.verdict) + (position.rank == 0 ? "" : fmt::format(", rank {}", position.rank));
}

}  // namespace

Response host(const Visit& visit) {
  const auto answers = visit.contest.store().receipts();
  return page(visit, "Host",
              rules_section(visit) + rejudging_section(visit, answers) + contestants_section(visit, answers));
}

Response change_rules(const Visit& visit) {
  visit.contest.change_rules(visit.request.form);
  return redirect("/host");
}

Response rejudge(const Visit& visit) {
  visit.contest.rejudge(named_challenge(visit)->summary().id);
  return redirect(path_to("/host/changes/", visit.rest));
}

Response changes(const Visit& visit) {
  const JudgedChallenge challenge = named_challenge(visit)->summary();
  const auto answers = visit.contest.store().receipts({.challenge = challenge.id});
  std::vector<std::vector<std::string>> rows;
  for (const RejudgedAnswer& one : changes_of_rejudging(answers, challenge)) {
    rows.push_back(
        {name_of(one.kind), link(fmt::format("/answers/{}", one.answer.id), std::to_string(one.answer.id)),
         report::html::name(one.answer.author.name), position_cell(one.before), position_cell(one.after)});
  }
  const std::size_t waiting =
      std::ranges::count_if(answers, [](const Receipt& one) { return one.requests > 0; });
  std::string content = report::html::markup_table(
      {{"change"}, {"answer", numbers_column}, {"author"}, {"before"}, {"after"}}, rows);
  for (const Receipt& one : answers) {
    if (!one.rejudging_fault.empty())
      content += fmt::format("<p class=\"caveat\">Answer {} keeps its verdict, since {}</p>", one.id,
                             report::html::name(one.rejudging_fault));
  }
  if (waiting > 0)
    content.insert(0,
                   fmt::format("<p class=\"waiting\">{} still to be judged</p>", counted(waiting, "answer")));
  return page(visit, challenge.title,
              section("changes", "What the last rejudging changed",
                      content.empty() ? "<p>No verdict or rank has changed.</p>" : content, Updates::live));
}

Response remove_answer(const Visit& visit) {
  visit.contest.remove_answer(parse_id(visit.rest));
  return redirect("/answers");
}

Response remove_contestant(const Visit& visit) {
  visit.contest.remove_contestant(parse_id(visit.rest));
  return redirect("/host#contestants");
}

}  // namespace caddie::server::route
