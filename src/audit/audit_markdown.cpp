#include <fmt/core.h>

#include "audit/audit_report.hpp"
#include "audit/audit_wording.hpp"
#include "report/markdown.hpp"

namespace caddie::audit {
namespace {

std::string linked_number(const AuditedPost& post) {
  const std::string url = safe_url(post);
  return url.empty() ? std::to_string(post.id) : fmt::format("[{}]({})", post.id, url);
}

std::string posts_table(const ThreadAudit& audit) {
  std::string table =
      "| Post | Author | Language | Size | Claim | Finding | Why |\n"
      "| --: | --- | --- | --: | --: | --- | --- |\n";
  for (const AuditedPost& post : audit.posts) {
    const std::string finding = name_of(post.assessment.finding);
    table +=
        fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", linked_number(post),
                    report::markdown_cell(post.result.author),
                    report::markdown_cell(post.result.language_name), counted_cell(post), claimed_cell(post),
                    post.assessment.finding == PostFinding::refuted ? "**" + finding + "**" : finding,
                    report::markdown_cell(post_remark(post)));
  }
  return table;
}

std::string refutation(const AuditedPost& post, Drawing drawing) {
  std::string text = fmt::format("\n### Post {}: {}, by {}\n\n", linked_number(post),
                                 report::markdown_code(post.result.language_name),
                                 report::markdown_code(post.result.author));
  // An indented block has no fence for a post's text to close.
  const std::string details = refutation_text(post, drawing, {.height = 30});
  for (const auto line : split_lines(details)) text += fmt::format("    {}\n", line);
  return text;
}

}  // namespace

std::string audit_markdown(const ThreadAudit& audit) {
  const JudgedChallenge& challenge = audit.run.challenges.at(0);
  std::string text =
      fmt::format("# Audit of {}\n\n{}\n\n", report::markdown_text(challenge.title), audit_summary(audit));
  for (const auto& warning : audit.warnings)
    text += "**Warning:** " + report::markdown_text(warning) + "\n\n";
  text += fmt::format("{}\n\n{}", findings_legend, posts_table(audit));
  std::string refuted;
  std::string sizes;
  for (const AuditedPost& post : audit.posts) {
    if (post.assessment.finding == PostFinding::refuted) refuted += refutation(post, challenge.drawing);
    if (post.size_is_in_question())
      sizes += fmt::format("- Post {}: {}\n", linked_number(post), report::markdown_code(size_dispute(post)));
  }
  if (!refuted.empty()) text += "\n## Refuted\n" + refuted;
  return sizes.empty() ? text : text + "\n## Sizes that are not as claimed\n\n" + sizes;
}

}  // namespace caddie::audit
