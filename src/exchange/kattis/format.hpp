#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

/// The names that the problem package format gives to languages and verdicts.
namespace caddie::kattis {

struct PackageLanguage {
  std::string code;
  std::string id;  ///< Caddie's.
  std::vector<std::string> extensions;
  std::string shebang;  ///< A word that selects this language in a first line that starts with #!.
};

/// Each gives null if there is no such language in both the format and Caddie.
const PackageLanguage* language_by_id(std::string_view id);
const PackageLanguage* language_by_code(std::string_view code);
const PackageLanguage* language_of(std::string_view extension, std::string_view source = {});

struct VerdictFolder {
  Verdict verdict;
  std::string_view name;
};

inline constexpr std::array<VerdictFolder, 4> verdict_folders{{{Verdict::accepted, "accepted"},
                                                               {Verdict::wrong_answer, "wrong_answer"},
                                                               {Verdict::time_limit, "time_limit_exceeded"},
                                                               {Verdict::runtime_error, "run_time_error"}}};

}  // namespace caddie::kattis
