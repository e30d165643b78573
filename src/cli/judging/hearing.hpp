#pragma once

#include <memory>
#include <optional>

#include "cli/judging/docket.hpp"
#include "cli/judging/entries.hpp"
#include "cli/judging/journal.hpp"
#include "report/terminal.hpp"

namespace caddie::cli {

/// One `judge` command, from its options to its exit status.
class Hearing {
 public:
  explicit Hearing(const Arguments& arguments);

  Status run_once();
  [[noreturn]] void watch();

 private:
  std::vector<Result> blank_results() const;
  Result judge(const Entry& entry);
  void print_line(const ResultTable& table, const Entry& entry, const Result& result) const;
  void print_run() const;

  const Arguments& arguments_;
  Workspace workspace_;
  Entries entries_;
  std::optional<Journal> journal_;
  std::vector<std::unique_ptr<Docket>> dockets_;
  Run run_;
  Terminal terminal_;
  Progress progress_;
  std::size_t resumed_ = 0;
};

}  // namespace caddie::cli
