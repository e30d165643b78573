#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "model/challenge.hpp"

namespace caddie::inline corpus {

/// The answers in a folder and below, in name order. Sidecars and Markdown are not answers.
std::vector<std::filesystem::path> list_answers(const std::filesystem::path& folder);

/// A folder with a folder of answers for each challenge, or with files that are named after the challenges.
class Submissions {
 public:
  explicit Submissions(std::filesystem::path root);

  /// As task001.py, in any letter case.
  std::vector<std::filesystem::path> named_after(const Challenge& challenge) const;
  /// In the folder with its id, and in the challenge's own `submissions`.
  std::vector<std::filesystem::path> in_folders_of(const Challenge& challenge) const;

 private:
  std::filesystem::path root_;
  std::map<std::string, std::vector<std::filesystem::path>> by_stem_;
};

/// All of a challenge's.
std::vector<std::filesystem::path> list_submissions(const Challenge& challenge,
                                                    const std::filesystem::path& root);

}  // namespace caddie::inline corpus
