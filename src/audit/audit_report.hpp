#pragma once

#include <span>
#include <string>

#include "audit/audit.hpp"
#include "model/value.hpp"
#include "report/terminal.hpp"

/// An audit in each format. docs/guides/audit.md describes them.
namespace caddie::audit {

/// One aligned line a post, which can be printed as soon as that post is judged.
class PostTable {
 public:
  /// The posts need not be judged yet.
  PostTable(std::span<const AuditedPost> posts, const report::Terminal& terminal);

  std::string heading() const;
  std::string line(const AuditedPost& post) const;

 private:
  report::Terminal terminal_;
  std::size_t id_width_;
  std::size_t author_width_;
  std::size_t language_width_;
};

/// What comes before the table: the challenge's title, and what the findings mean.
std::string audit_opening_text(const ThreadAudit& audit, const report::Terminal& terminal);

/// What follows the table: each refuted post, each size that is not as claimed, and the summary.
std::string audit_closing_text(const ThreadAudit& audit, const report::Terminal& terminal);

/// The members after "schema".
Value::Object audit_json(const ThreadAudit& audit);
std::string audit_markdown(const ThreadAudit& audit);
std::string audit_html(const ThreadAudit& audit);

}  // namespace caddie::audit
