#include "corpus/submissions.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "corpus/corpus.hpp"
#include "corpus/task_file.hpp"

namespace caddie::inline corpus {
namespace fs = std::filesystem;

namespace {

bool may_be_answer(const fs::path& file) {
  return fs::is_regular_file(file) && !is_yaml(file) && lowercase(file.extension().native()) != ".md" &&
         !file.native().ends_with('~') && !looks_like_task(file);
}

void collect_answers(const fs::path& folder, std::vector<fs::path>& answers) {
  for (const auto& entry : list_folder(folder)) {
    if (fs::is_directory(fs::symlink_status(entry))) {
      collect_answers(entry, answers);
    } else if (may_be_answer(entry)) {
      answers.push_back(entry);
    }
  }
}

}  // namespace

std::vector<fs::path> list_answers(const fs::path& folder) {
  std::vector<fs::path> answers;
  collect_answers(folder, answers);
  return answers;
}

Submissions::Submissions(fs::path root) : root_(std::move(root)) {
  for (const auto& entry : list_folder(root_)) by_stem_[lowercase(entry.stem().native())].push_back(entry);
}

std::vector<fs::path> Submissions::named_after(const Challenge& challenge) const {
  std::vector<fs::path> answers;
  if (const auto found = by_stem_.find(lowercase(challenge.id)); found != by_stem_.end())
    std::ranges::copy_if(found->second, std::back_inserter(answers), may_be_answer);
  return answers;
}

std::vector<fs::path> Submissions::in_folders_of(const Challenge& challenge) const {
  std::vector<fs::path> answers = list_answers(root_ / challenge.id);
  if (challenge.has_folder()) collect_answers(challenge.folder / "submissions", answers);
  return answers;
}

std::vector<fs::path> list_submissions(const Challenge& challenge, const fs::path& root) {
  const Submissions submissions(root);
  std::vector<fs::path> answers = submissions.named_after(challenge);
  std::ranges::move(submissions.in_folders_of(challenge), std::back_inserter(answers));
  return answers;
}

}  // namespace caddie::inline corpus
