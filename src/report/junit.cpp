#include "report/junit.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "model/names.hpp"
#include "report/terminal.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

struct Suite {
  std::size_t tests = 0;
  std::map<std::string, std::size_t> outcomes;
  double seconds = 0;
  std::string body;

  void count(const std::string& outcome, const Result& result) {
    ++tests;
    ++outcomes[outcome];
    seconds += result.wall_seconds;
  }
  std::string totals() {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tests,
                       outcomes["failure"], outcomes["error"], outcomes["skipped"], seconds);
  }
};

/// The element that says why the test did not pass; empty if it did.
std::string outcome_of(const Result& result) {
  if (result.verdict == result.expect) return {};
  if (result.verdict == Verdict::unavailable) return "skipped";
  return result.verdict == Verdict::judge_error ? "error" : "failure";
}

std::string attribute(std::string_view text) {
  return escape_markup(printable(text));
}

std::string test_case(const Result& result, const JudgedChallenge& challenge, const std::string& outcome) {
  std::string xml =
      fmt::format("    <testcase classname=\"{0}\" name=\"{1}\" file=\"{1}\" time=\"{2:.3f}\">\n",
                  attribute(result.challenge), attribute(result.submission), result.wall_seconds);
  if (!outcome.empty()) {
    const std::string expected =
        result.expect == Verdict::accepted ? "" : ", expected " + name_of(result.expect);
    const std::string type = outcome == "skipped" ? "" : fmt::format(" type=\"{}\"", name_of(result.verdict));
    xml += fmt::format("      <{0}{1} message=\"{2}\">{3}</{0}>\n", outcome, type,
                       attribute(verdict_text(result) + expected),
                       escape_markup(render_details(result, challenge.drawing, {})));
  }
  std::vector<std::string> facts{printable(result.language_name),
                                 size_text(score_of(result, challenge.scoring), challenge.scoring),
                                 cases_text(result), name_of(result.verdict)};
  std::erase(facts, "");
  // Those of a test that did not pass are in its element.
  const bool has_more = outcome.empty() && (!result.inferred.empty() || !result.printed.empty());
  const std::string more = has_more ? "\n" + render_details(result, challenge.drawing, {}) : "";
  return xml + fmt::format("      <system-out>{}</system-out>\n    </testcase>\n",
                           escape_markup(join(facts, ", ") + more));
}

}  // namespace

std::string render_junit(const Run& run) {
  Suite all;
  std::map<std::string, Suite> suites;
  for (const auto& result : run.results) {
    const std::string outcome = outcome_of(result);
    Suite& suite = suites[result.challenge];
    suite.count(outcome, result);
    all.count(outcome, result);
    suite.body += test_case(result, challenge_of(run, result.challenge), outcome);
  }
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"caddie\" {}>\n", all.totals());
  for (auto& [id, suite] : suites) {
    if (const auto warnings = challenge_of(run, id).warnings; !warnings.empty())
      suite.body += "    <system-err>" + escape_markup(join(warnings, "\n")) + "</system-err>\n";
    xml += fmt::format(
        "  <testsuite name=\"{}\" {}>\n    <properties><property name=\"seed\" value=\"{}\"/></properties>\n"
        "{}  </testsuite>\n",
        attribute(id), suite.totals(), run.seed, suite.body);
  }
  return xml + "</testsuites>\n";
}

}  // namespace caddie::report
