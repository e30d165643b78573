#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

/// The names that the problem package format gives to languages and verdicts.
namespace caddie::exchange::kattis {

struct PackageLanguage {
  std::string code;
  std::string id;  ///< Caddie's.
  std::vector<std::string> extensions;
  std::string shebang;     ///< A word that selects this language in a first line that starts with #!.
  bool validates = false;  ///< Whether 2025-09 lets a validator be written in it.

  // How a package's judge builds and starts a submission: see languages/kattis/codes.yaml.
  std::vector<std::string> compile;
  std::vector<std::string> run;
  std::string opening;
  std::string opening_sign;
  std::string entry_file;
  std::string default_entry;
};

bool is_source_in(const std::filesystem::path& file, const PackageLanguage& language);

/// Whether a file or folder may have this name. A judge ignores any other.
bool is_allowed_name(std::string_view name);

enum class Version { current, legacy };

inline std::vector<std::string> spellings(Version) {
  return {"2025-09", "legacy"};
}

/// What a judge typically allows where problem.yaml states no limit.
inline constexpr int default_memory_mib = 2048;
inline constexpr int default_output_mib = 8;

/// Each gives null if there is no such language in both the format and Caddie.
const PackageLanguage* language_by_id(std::string_view id);
const PackageLanguage* language_by_code(std::string_view code);
const PackageLanguage* language_of(std::string_view extension, std::string_view source = {});

struct VerdictFolder {
  Verdict verdict;
  std::string_view name;
  std::string_view code;  ///< In submissions.yaml.
};

inline constexpr std::array<VerdictFolder, 4> verdict_folders{
    {{Verdict::accepted, "accepted", "AC"},
     {Verdict::wrong_answer, "wrong_answer", "WA"},
     {Verdict::time_limit, "time_limit_exceeded", "TLE"},
     {Verdict::runtime_error, "run_time_error", "RTE"}}};

}  // namespace caddie::exchange::kattis
