#include "cli/judging/hearing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "cli/judging/watch.hpp"
#include "report/junit.hpp"
#include "report/markdown.hpp"
#include "report/results_json.hpp"
#include "report/wording.hpp"
#include "sandbox/jail.hpp"

namespace caddie::cli {
namespace {

Status status_of(const Entry& entry, const Result& result) {
  if (entry.fault) return Status::bad_input;
  if (result.verdict == Verdict::judge_error) return Status::cannot_judge;
  if (result.verdict == result.expect) return Status::ok;
  if (result.verdict == Verdict::unavailable) return entry.is_named ? Status::cannot_judge : Status::ok;
  return Status::found_fault;
}

void print(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

/// The sizes that an answer has had while it is watched.
struct History {
  std::optional<std::size_t> last;
  std::optional<std::size_t> best;

  std::string update(const Result& result, Scoring scoring) {
    const std::size_t size = score_of(result, scoring);
    std::string text = "  " + size_text(size, scoring);
    if (last) text += fmt::format(" ({:+})", static_cast<long>(size) - static_cast<long>(*last));
    last = size;
    if (result.verdict == Verdict::accepted) best = std::min(size, best.value_or(size));
    return text + (best ? "; best accepted so far: " + size_text(*best, scoring) : "; none accepted yet") +
           "\n\n";
  }
};

}  // namespace

Hearing::Hearing(const Arguments& arguments)
    : arguments_(arguments), workspace_(arguments), terminal_(Terminal::of(fileno(stdout))) {
  run_.shard = chosen_shard(arguments);
  run_.fresh = fresh_count(arguments);
  run_.sandbox = workspace_.settings().sandbox;
  entries_ = find_entries(workspace_, arguments);
  run_.seed = run_.shard && !arguments.has("seed") ? shared_seed(entries_) : chosen_seed(arguments);
  if (const auto folder = arguments.text("resume")) {
    const std::uint64_t begun_with = journal_.emplace(*folder, arguments).seed(run_.seed);
    if (!arguments.has("seed")) run_.seed = begun_with;
  }
  if (const auto shard = run_.shard) {
    std::vector<Entry> own;
    for (std::size_t i = shard->index - 1; i < entries_.all.size(); i += shard->count)
      own.push_back(std::move(entries_.all[i]));
    entries_.all = std::move(own);
  }
  for (const auto& challenge : entries_.challenges) {
    dockets_.push_back(std::make_unique<Docket>(workspace_, arguments, challenge, run_.seed));
    run_.challenges.push_back(dockets_.back()->summary());
  }
  // Said once, and not for each of a hundred answers.
  if (entries_.all.size() > 1) sandbox::Jail trial_run({.confined = run_.sandbox});
}

std::vector<Result> Hearing::blank_results() const {
  std::vector<Result> blanks;
  blanks.reserve(entries_.all.size());
  for (const auto& entry : entries_.all) blanks.push_back(blank_result(entry.answer));
  return blanks;
}

Result Hearing::judge(const Entry& entry) {
  Docket& docket = *dockets_[entry.challenge];
  if (entry.fault) return docket.unjudged(entry.answer, Verdict::rule_violation, *entry.fault);
  const std::string key = journal_ ? journal_->key(docket.fingerprint(), entry.answer) : "";
  if (auto finished = journal_ ? journal_->find(key) : std::nullopt) {
    ++resumed_;
    return std::move(*finished);
  }
  const std::string& label = entry.answer.file.native();
  const auto show_progress = [&](std::size_t judged, std::size_t total) {
    progress_.show(label, judged, total);
  };
  show_progress(0, 0);
  Result result = docket.judge(entry.answer, {.all = arguments_.has("all"), .progress = show_progress});
  progress_.clear();
  if (!entry.is_named && !entry.answer.sidecar.expect && is_filed_as_wrong(entry.answer.file)) {
    const bool is_rejected = !result.failures.empty() || result.verdict == Verdict::compile_error ||
                             result.verdict == Verdict::rule_violation;
    result.expect = is_rejected ? result.verdict : Verdict::wrong_answer;
  }
  if (journal_) journal_->keep(key, result);
  return result;
}

void Hearing::print_line(const ResultTable& table, const Entry& entry, const Result& result) const {
  if (arguments_.format() != "text") return;
  const JudgedChallenge& challenge = dockets_[entry.challenge]->summary();
  print(table.line(result, challenge.scoring));
  if (entry.is_named || result.verdict != result.expect || entry.fault)
    print(render_details(result, challenge.drawing, terminal_));
}

void Hearing::print_run() const {
  const std::string format = arguments_.format();
  if (format == "json") {
    print_json(run_to_json(run_));
    std::fflush(stdout);
  } else if (format != "text" || !arguments_.has("watch")) {
    print(format == "junit"      ? render_junit(run_)
          : format == "markdown" ? render_posts(run_)
                                 : render_summary(run_, terminal_));
  }
}

Status Hearing::run_once() {
  const ResultTable table(blank_results(), terminal_);
  if (arguments_.format() == "text") print(table.heading());
  Status status = Status::ok;
  for (const auto& entry : entries_.all) {
    const Result& result = run_.results.emplace_back(judge(entry));
    print_line(table, entry, result);
    status = std::max(status, status_of(entry, result));
    if (arguments_.format() != "text" && status_of(entry, result) >= Status::bad_input) {
      fmt::print(stderr, "caddie: {}: {}\n", printable(result.submission), printable(result.message, true));
    }
  }
  print_run();
  if (resumed_ > 0) fmt::print(stderr, "resumed: {} already judged\n", counted(resumed_, "answer"));
  return status;
}

void Hearing::watch() {
  std::vector<std::filesystem::path> files;
  std::set<std::size_t> saved;
  for (const auto& entry : entries_.all) {
    saved.insert(files.size());
    files.push_back(entry.answer.file);
  }
  SaveWatcher watcher(files);
  std::vector<History> histories(files.size());
  fmt::print(stderr, "watching {} with seed {}; Ctrl-C stops\n", counted(files.size(), "answer"), run_.seed);
  for (;; saved = watcher.wait()) {
    for (const std::size_t index : saved) {
      Entry& entry = entries_.all[index];
      try {
        reload(entry, workspace_, arguments_);
      } catch (const InputError& error) {
        fmt::print(stderr, "caddie: {}\n", printable(error.what(), true));
        continue;
      }
      run_.results = {judge(entry)};
      const Result& result = run_.results[0];
      Docket& docket = *dockets_[entry.challenge];
      if (!result.failures.empty()) docket.try_first(result.failures[0].case_name);
      print_line(ResultTable(blank_results(), terminal_), entry, result);
      if (arguments_.format() == "text") print(histories[index].update(result, docket.summary().scoring));
      print_run();
    }
  }
}

}  // namespace caddie::cli
