#include "run/error_reader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "convention/renaming.hpp"
#include "sandbox/stack_watch/stack_watch.hpp"

namespace caddie::run {
namespace {

/// Stderr, and then the error of a function or of its lazy result.
std::string error_report(const Observation& seen) {
  std::string report = seen.error_tail + (seen.error_tail.ends_with('\n') ? "" : "\n");
  if (seen.raised) report += seen.note;
  const Value* kind = seen.returned ? seen.returned->find("$") : nullptr;
  if (kind != nullptr && *kind == Value("unreadable") && seen.returned->find("text") != nullptr)
    report += symbol_text(*seen.returned->find("text"));
  return std::string(trim_end(report));
}

}  // namespace

ErrorReader::ErrorReader(const Language& language) : language_(language) {
  for (const auto& [cause, report] : language.dialect.causes)
    reports_.emplace_back(cause, report.compiled("(?:^|\\n)", ""));
}

Cause ErrorReader::cause_of(const Observation& seen) const {
  if (seen.error_tail.find(sandbox::stack_watch::report) != std::string::npos) return Cause::stack;
  const std::string report = error_report(seen);
  for (const auto& [cause, pattern] : reports_) {
    if (!report.empty() && pattern.find(report)) return cause;
  }
  return Cause::unknown;
}

void ErrorReader::read(Observation& seen) const {
  // An answer can write the line too, so the phrase is the language's, and tells nothing of a hidden case.
  for (const auto& [name, phrase] : language_.dialect.shims) {
    const std::string line = "caddie: shim " + name + '\n';
    if (seen.error_tail.find(line) == std::string::npos) continue;
    seen.error_tail = replace_all(seen.error_tail, line, "");
    seen.run_as = phrase;
  }
  const auto is_said = [&](const std::string& sign) {
    return seen.error_tail.find(sign) != std::string::npos || seen.note.find(sign) != std::string::npos;
  };
  if (seen.crashed && std::ranges::any_of(language_.out_of_memory, is_said)) {
    seen.limit = Verdict::memory_limit;
    seen.note = "it ran out of memory";
  }
  if (seen.cause == Cause::unknown) seen.cause = cause_of(seen);
}

}  // namespace caddie::run
