#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/workspace.hpp"
#include "model/names.hpp"
#include "report/junit.hpp"
#include "report/leaderboard.hpp"

namespace caddie::cli::report_command {
namespace {

report::Archive load_archive(const std::vector<std::string>& paths, const report::MergeOptions& options) {
  std::vector<report::ResultsFile> files;
  files.reserve(paths.size());
  for (const auto& path : paths) files.push_back(report::load_results(path));
  return report::merge_results(std::move(files), options);
}

void print_leaderboard(const report::Leaderboard& leaderboard, const std::string& format) {
  if (format == "json") {
    print_json(report::leaderboard_json(leaderboard));
  } else if (format == "junit") {
    std::cout << report::render_junit(leaderboard.archive.run);
  } else if (format == "markdown") {
    std::cout << report::leaderboard_markdown(leaderboard);
  } else {
    std::cout << report::leaderboard_text(leaderboard, report::Terminal::of(STDOUT_FILENO));
  }
}

Status report(const Arguments& arguments) {
  report::RankingRules rules{.trusts_wrappers = arguments.has("trust-wrappers")};
  if (const auto unit = arguments.text("by")) rules.by = parse_name<Scoring>(*unit, "--by");
  const auto page = arguments.text("html");
  if (page) check_page(*page, arguments, "results file");

  const report::MergeOptions options{arguments.has("allow-mixed"), arguments.has("allow-partial")};
  report::Archive archive = load_archive(arguments.operands, options);
  if (arguments.has("hide-code")) report::hide_code(archive.run);
  report::Leaderboard leaderboard{arguments.text("title").value_or("Leaderboard"), archive,
                                  report::rank_answers(archive.run, rules)};
  const report::Archive baseline = load_archive(arguments.texts("baseline"), options);
  if (arguments.has("baseline")) {
    leaderboard.changes =
        report::changes_between(report::rank_answers(baseline.run, rules), leaderboard.ranking);
  }

  if (page) write_file(*page, report::leaderboard_html(leaderboard));
  print_leaderboard(leaderboard, arguments.format());

  const auto& results = archive.run.results;
  const bool surprised = std::any_of(results.begin(), results.end(), [](const Result& result) {
    return result.verdict != result.expect && result.verdict != Verdict::unavailable;
  });
  return surprised && arguments.has("check") ? Status::found_fault : Status::ok;
}

const Registration registration({
    .name = "report",
    .operands = "RESULTS.json...",
    .operand_count = {1, any_number},
    .summary = "Rank the answers in the results of one or more runs of judge",
    .example = "caddie report shard-*.json --html leaderboard.html --hide-code",
    .options =
        {
            {"html", "FILE", "Also write the leaderboard as one self-contained page"},
            {"title", "TEXT", "The heading of the page and of Markdown"},
            {"by", "UNIT", "Rank by bytes or chars (default: each challenge's scoring)"},
            {"trust-wrappers", "", "Rank an answer without counting its header and footer"},
            {"hide-code", "", "Leave out the sources and all that could quote them"},
            {"baseline", "FILE", "Show what changed since these results", true},
            {"allow-mixed", "", "Merge results from different seeds or corpora"},
            {"allow-partial", "", "Go on although shards are missing"},
            {"check", "", "Exit with 1 if an answer did not get its expected verdict"},
        },
    .formats = {"text", "json", "markdown", "junit"},
    .run = report,
});

}  // namespace
}  // namespace caddie::cli::report_command
