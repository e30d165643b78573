#pragma once

#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "model/result.hpp"

namespace caddie::report {

/// A run with what a reader must know before trusting it.
struct Archive {
  Run run;
  std::vector<std::string> caveats;
};

struct ResultsFile {
  std::string name;
  Archive content;
};

struct MergeOptions {
  bool allow_mixed = false;    ///< Different seeds, numbers of fresh cases or corpora.
  bool allow_partial = false;  ///< Missing shards.
};

/// Reads what `judge` or `report` wrote. Throws InputError.
ResultsFile load_results(const std::filesystem::path& path);

/// What makes two results those of one answer: challenge, path and author.
using AnswerKey = std::tuple<std::string, std::string, std::string>;
AnswerKey key_of(const Result& result);

/// One run in the order of its keys, where the last result for an answer stands. What is allowed becomes a
/// caveat. Throws InputError for what is not, and for a repeated shard.
Archive merge_results(std::vector<ResultsFile> files, const MergeOptions& options);

/// Takes out the sources and all that could quote them.
void hide_code(Run& run);

}  // namespace caddie::report
