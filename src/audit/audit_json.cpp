#include "audit/audit_report.hpp"
#include "model/size_number.hpp"
#include "report/results_json.hpp"

namespace caddie::audit {
namespace {

Value post_to_json(const AuditedPost& post) {
  Value::Object json{{"post", post.id},
                     {"link", post.url.empty() ? Value() : Value(post.url)},
                     {"finding", name_of(post.assessment.finding)},
                     {"reason", post.assessment.reason},
                     {"claimed", post.claim ? size_to_json(post.claim->size) : Value()},
                     {"claimed_unit", post.claim ? Value(name_of(post.claim->unit)) : Value()},
                     {"size_remark", post.size_remark},
                     {"notes", Value::List(post.notes.begin(), post.notes.end())}};
  const Value result = report::result_to_json(post.result);
  if (const auto* members = result.get<Value::Object>())
    json.insert(json.end(), members->begin(), members->end());
  if (post.counterexample) json.emplace_back("counterexample", report::failure_to_json(*post.counterexample));
  return json;
}

}  // namespace

Value::Object audit_json(const ThreadAudit& audit) {
  Value::Object json = report::run_to_json(audit.run);
  for (auto& [key, value] : json) {
    if (key == "results") value = report::list_to_json(audit.posts, post_to_json);
  }
  json.emplace_back("warnings", Value::List(audit.warnings.begin(), audit.warnings.end()));
  return json;
}

}  // namespace caddie::audit
