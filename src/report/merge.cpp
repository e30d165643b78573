#include "report/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "report/json_fields.hpp"
#include "report/results_json.hpp"
#include "report/shards.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

void add_caveat(Archive& archive, const std::string& caveat) {
  if (std::find(archive.caveats.begin(), archive.caveats.end(), caveat) == archive.caveats.end()) {
    archive.caveats.push_back(caveat);
  }
}

/// Whether files were judged on the same cases.
class Likeness {
 public:
  Likeness(Archive& archive, bool allow_mixed) : archive_(archive), allow_mixed_(allow_mixed) {}

  void check(const ResultsFile& file) {
    const Run& run = file.content.run;
    // A seed decides only the fresh cases.
    if (run.fresh > 0) agree("seeds", std::to_string(run.seed), file);
    agree("numbers of fresh cases", std::to_string(run.fresh_asked), file);
    for (const auto& challenge : run.challenges) {
      if (!challenge.digest.empty()) agree("corpora for " + quote(challenge.id), challenge.digest, file);
    }
  }

 private:
  void agree(const std::string& what, const std::string& value, const ResultsFile& file) {
    const auto& [first_value, first_file] = seen_.try_emplace(what, value, file.name).first->second;
    if (value == first_value) return;
    if (!allow_mixed_) {
      throw InputError(
          fmt::format("different {}: {} in {}, {} in {}; judge them alike, or pass --allow-mixed", what,
                      clip(first_value, 32), printable(first_file), clip(value, 32), printable(file.name)));
    }
    add_caveat(archive_, fmt::format("Mixed results: the answers were judged with different {}.", what));
  }

  Archive& archive_;
  bool allow_mixed_;
  std::map<std::string, std::pair<std::string, std::string>> seen_;
};

bool same_outcome(const Result& one, const Result& other) {
  return one.verdict == other.verdict && one.size.bytes == other.size.bytes && one.source == other.source;
}

}  // namespace

ResultsFile load_results(const std::filesystem::path& path) {
  const Location where{path.string()};
  const Value json = load_json(path);
  return {where.file, {run_from_json(json, where), JsonFields(json, where).texts("caveats")}};
}

AnswerKey key_of(const Result& result) {
  return {result.challenge, std::filesystem::path(result.submission).lexically_normal(), result.author};
}

Archive merge_results(std::vector<ResultsFile> files, const MergeOptions& options) {
  Archive merged;
  Likeness likeness(merged, options.allow_mixed);
  for (const auto& file : files) likeness.check(file);
  if (const std::string missing = missing_shards(files); !missing.empty()) {
    if (!options.allow_partial) throw InputError("missing " + missing + "; or pass --allow-partial");
    add_caveat(merged, "Partial results: missing " + missing + ".");
  }

  std::map<std::string, JudgedChallenge> challenges;
  std::map<AnswerKey, Result> results;
  std::size_t replaced = 0;
  for (auto& file : files) {
    Run& run = file.content.run;
    if (run.fresh > 0 || merged.run.fresh == 0) merged.run.seed = run.seed;
    merged.run.fresh = std::max(merged.run.fresh, run.fresh);
    merged.run.fresh_asked = run.fresh_asked;
    merged.run.sandbox = merged.run.sandbox && run.sandbox;
    for (const auto& caveat : file.content.caveats) add_caveat(merged, caveat);
    for (const auto& challenge : run.challenges) {
      if (!challenge.digest.empty() || !challenges.contains(challenge.id))
        challenges[challenge.id] = challenge;
    }
    for (auto& result : run.results) {
      const auto [place, is_new] = results.try_emplace(key_of(result));
      if (!is_new && !same_outcome(place->second, result)) ++replaced;
      place->second = std::move(result);
    }
  }
  for (auto& entry : challenges) merged.run.challenges.push_back(std::move(entry.second));
  for (auto& entry : results) merged.run.results.push_back(std::move(entry.second));

  for (const auto& warning : warnings_of(merged.run)) add_caveat(merged, warning);
  if (replaced > 0) {
    add_caveat(merged, counted(replaced, "result") +
                           " gave way to a different one for the same answer in a later file.");
  }
  if (!merged.run.sandbox) {
    add_caveat(merged, "Judged without the sandbox: an answer could have read the expected outputs.");
  }
  return merged;
}

void hide_code(Run& run) {
  for (auto& result : run.results) {
    result.source.clear();
    result.header.clear();
    result.footer.clear();
    // With no convention, it would read as an answer that does not parse.
    result.convention = result.fits_no_call() ? hidden_text : "";
    result.inferred.clear();
    result.printed.clear();
    result.size.notes.clear();
    if (!result.flags.empty()) result.flags = {std::string(hidden_text)};
    // Why it could not be run is Caddie's own sentence, and quotes no code.
    if (!result.message.empty() && result.verdict != Verdict::unavailable) result.message = hidden_text;
    for (auto& failure : result.failures) {
      failure.actual = hidden_text;
      failure.gave.clear();
      failure.printed.clear();
      failure.error_tail.clear();
      failure.note.clear();
    }
  }
}

}  // namespace caddie::report
