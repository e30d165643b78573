#include "model/json.hpp"
#include "report/json_fields.hpp"
#include "report/results_json.hpp"
#include "server/site/routes.hpp"

namespace caddie::server::route {
namespace {

Value json_body(const Visit& visit) {
  return parse_json(without_bom(visit.request.body), {"body"});
}

}  // namespace

Response api_join(const Visit& visit) {
  const Value body = json_body(visit);
  const report::JsonFields fields(body, {"body"});
  fields.require({"name"});
  const std::string token = visit.contest.join(fields.text("name"), fields.text("invite"), visit.address());
  return json_response({{"token", token}, {"link", visit.site_url() + "/enter?token=" + token}});
}

Response api_submit(const Visit& visit) {
  const Value body = json_body(visit);
  const report::JsonFields fields(body, {"body"});
  fields.require({"challenge", "language", "code"});
  for (const char* part : {"header", "footer"}) {
    if (!fields.text(part).empty()) throw InputError("a contest takes no header or footer");
  }
  if (fields.has("flags")) throw InputError(R"(flags go in "sidecar", as in "-p")");
  const Draft draft{fields.text("challenge"), fields.text("language"), fields.text("code"),
                    fields.text("sidecar")};
  return json_response({{"id", visit.contest.submit(visit.contestant.value(), draft)}});
}

Response api_submission(const Visit& visit) {
  const Submission submission = visit.named_answer();
  const Stage stage = visit.contest.stage(submission.receipt);
  Value::Object members{{"id", submission.receipt.id}, {"state", name_of(stage)}};
  if (stage == Stage::done) members.emplace_back("result", report::result_to_json(submission.result.value()));
  return json_response(std::move(members));
}

Response api_leaderboard(const Visit& visit) {
  return {.type = "application/json", .body = visit.contest.standings()->json};
}

}  // namespace caddie::server::route
