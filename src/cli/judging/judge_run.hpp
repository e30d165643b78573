#pragma once

#include <memory>
#include <vector>

#include "cli/judging/entries.hpp"
#include "cli/judging/history.hpp"
#include "cli/judging/run_options.hpp"
#include "report/markdown.hpp"
#include "report/terminal.hpp"

namespace caddie::cli {

/// One `judge` command, from its options to its exit status.
class JudgeRun {
 public:
  explicit JudgeRun(const Arguments& arguments);

  Status run_once();
  [[noreturn]] void watch();

 private:
  std::vector<Result> blank_results() const;
  Result judge(const Entry& entry);
  plan::Judgement judge_or_resume(const Entry& entry);
  Versions versions_of(const Entry& entry) const;
  bool wants_writeup(const Entry& entry) const;
  std::string lines_of(const report::ResultTable& table, const Entry& entry, const Result& result) const;
  /// Judges an answer that has been saved, and gives its part of the text output.
  std::string judge_saved(Entry& entry, History& history);
  void print_run() const;

  const Arguments& arguments_;
  Workspace workspace_;
  Entries entries_;
  RunOptions options_;
  std::vector<std::shared_ptr<judge::ChallengeTools>> tools_;
  std::vector<std::unique_ptr<plan::Plan>> plans_;
  std::unique_ptr<judge::Trial> lone_trial_;  ///< Begun while the cases are read, where there is one answer.
  Run run_;
  std::map<std::size_t, report::Writeup> writeups_;  ///< By the place of their results.
  report::Terminal terminal_;
  report::Progress progress_;
  std::size_t resumed_ = 0;
};

}  // namespace caddie::cli
