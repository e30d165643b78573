#include <fmt/core.h>

#include "audit/audit_report.hpp"
#include "audit/audit_wording.hpp"
#include "report/html/frame.hpp"
#include "report/html/parts.hpp"

namespace caddie::audit {
namespace {

std::string post_anchor(const AuditedPost& post) {
  const std::string url = safe_url(post);
  if (url.empty()) return std::to_string(post.id);
  return fmt::format(R"(<a href="{}" rel="noreferrer">{}</a>)", report::html::name(url), post.id);
}

std::string post_cells(const AuditedPost& post) {
  const PostFinding finding = post.assessment.finding;
  const char* style = finding == PostFinding::refuted     ? " bad"
                      : finding == PostFinding::confirmed ? " good"
                                                          : "";
  return fmt::format(R"(<td class="n">{}</td>)"
                     R"(<td><button type="button" class="unfold" aria-expanded="false">{}</button></td>)"
                     R"(<td>{}</td><td class="n"><b>{}</b></td><td class="n">{}</td>)"
                     R"(<td><span class="verdict{}">{}</span></td>)",
                     post_anchor(post), report::html::name(post.result.author),
                     report::html::name(post.result.language_name), counted_cell(post), claimed_cell(post),
                     style, name_of(finding));
}

std::string post_remarks(const AuditedPost& post) {
  std::vector<std::string> remarks = post.notes;
  if (post.size_is_in_question()) remarks.push_back(size_dispute(post));
  if (post.lacks_code_page) remarks.push_back(post.size_remark);
  // The details that follow say these in their own words.
  const bool is_said =
      post.assessment.finding == PostFinding::refuted || post.result.fits_no_call() || post.lacks_code_page;
  if (std::string remark = post_remark(post); !is_said && !remark.empty() && remark != post.result.message)
    remarks.push_back(std::move(remark));
  std::string markup;
  for (const auto& remark : remarks) markup += "<p class=\"quiet\">" + report::html::name(remark) + "</p>\n";
  return markup;
}

/// The refuted posts, or all the others.
std::string posts_section(const ThreadAudit& audit, bool refuted) {
  constexpr auto numbers = report::Column::Holds::numbers;
  const std::vector<report::Column> columns{{"post", numbers}, {"author"},         {"language"},
                                            {"size", numbers}, {"claim", numbers}, {"finding"}};
  std::string rows;
  for (const AuditedPost& post : audit.posts) {
    if ((post.assessment.finding == PostFinding::refuted) != refuted) continue;
    Result shown = with_counterexample(post);
    if (shown.submission == std::to_string(post.id)) shown.submission.clear();  // It came from no file.
    rows += report::html::unfolding_row(
        post.result, post_cells(post), columns.size(),
        post_remarks(post) + report::html::answer_details(shown, audit.run.challenges.at(0)));
  }
  return rows.empty() ? ""
                      : "<div class=\"scroll\"><table>" + report::html::table_head(columns) + rows +
                            "</table></div>\n";
}

report::Table sizes_table(const ThreadAudit& audit) {
  constexpr auto numbers = report::Column::Holds::numbers;
  report::Table table{
      .title = "Sizes that are not as claimed",
      .columns = {
          {"post", numbers}, {"author"}, {"language"}, {"size", numbers}, {"claim", numbers}, {"why"}}};
  for (const AuditedPost& post : audit.posts) {
    if (!post.size_is_in_question()) continue;
    table.rows.push_back({std::to_string(post.id), post.result.author, post.result.language_name,
                          counted_cell(post), claimed_cell(post), post.size_remark});
  }
  return table;
}

}  // namespace

std::string audit_html(const ThreadAudit& audit) {
  report::html::Page page{
      .title = "Audit of " + audit.run.challenges.at(0).title,
      .summary = counted(audit.posts.size(), "post") + '.' + summary_remarks(audit),
      .footer =
          "A refuted post was called as it is meant to be, and is wrong on the case shown. An "
          "unconfirmed one may well be right."};
  for (const AuditedPost& post : audit.posts) {
    if (post.has_code) page.languages.emplace(post.result.language, post.result.language_name);
  }
  for (const PostFinding finding :
       {PostFinding::confirmed, PostFinding::refuted, PostFinding::unconfirmed, PostFinding::not_run})
    page.add_figure(audit.count(finding), name_of(finding));
  for (const auto& warning : audit.warnings) page.add_caveat(warning);
  const std::string refuted = posts_section(audit, true);
  if (!refuted.empty()) page.add_section("refuted", "Refuted", refuted);
  if (const std::string rest = posts_section(audit, false); !rest.empty())
    page.add_section("posts", refuted.empty() ? "Posts" : "Other posts", rest);
  if (const report::Table sizes = sizes_table(audit); !sizes.rows.empty())
    page.add_section("sizes", sizes.title, report::html::plain_table(sizes));
  return page.render();
}

}  // namespace caddie::audit
