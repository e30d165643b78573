#include "corpus/corpus.hpp"

#include <algorithm>

#include "base/install.hpp"
#include "base/text.hpp"
#include "corpus/yaml.hpp"

namespace caddie::inline corpus {
namespace fs = std::filesystem;

namespace {

bool is_challenge(const fs::path& folder) {
  std::error_code unreadable;
  return fs::is_regular_file(folder / "challenge.yaml", unreadable);
}

int rank_of(const TierFile& tier) {
  if (tier.name == examples_tier) return 0;
  if (tier.name == "edge") return 1;
  if (tier.name == "random") return 3;
  return tier.name == scale_tier ? 4 : 2;
}

void collect_answers(const fs::path& folder, std::vector<fs::path>& answers) {
  for (const auto& entry : list_folder(folder)) {
    if (fs::is_directory(fs::symlink_status(entry))) {
      collect_answers(entry, answers);
    } else if (fs::is_regular_file(entry) && !is_yaml(entry) &&
               lowercase(entry.extension().native()) != ".md" && !entry.native().ends_with('~')) {
      answers.push_back(entry);
    }
  }
}

}  // namespace

bool is_yaml(const fs::path& file) {
  const std::string extension = lowercase(file.extension().native());
  return extension == ".yaml" || extension == ".yml";
}

Corpus::Corpus(const std::optional<std::string>& chosen) : folder_(chosen.value_or("cases")) {
  if (fs::is_directory(folder_)) return;
  if (chosen) throw InputError({*chosen}, "--cases names no folder");
  folder_ = data_folder() / "cases";
}

std::vector<fs::path> Corpus::challenge_folders() const {
  auto folders = list_folder(folder_);
  std::erase_if(folders, [](const fs::path& folder) { return !is_challenge(folder); });
  return folders;
}

bool Corpus::has(const std::string& id) const {
  return id.find('/') == std::string::npos && is_challenge(folder_ / id);
}

fs::path Corpus::locate(const std::string& id_or_path) const {
  fs::path path = id_or_path;
  if (!path.has_parent_path() && path != "." && is_challenge(folder_ / path)) return folder_ / path;
  if (!path.empty() && is_challenge(path)) return path;
  if (path.filename() == "challenge.yaml" && fs::exists(path))
    return path.has_parent_path() ? path.parent_path() : ".";
  std::vector<std::string> ids;
  for (const auto& folder : challenge_folders()) {
    ids.push_back(folder.filename());
    if (lowercase(ids.back()) == lowercase(id_or_path)) return folder;
  }
  if (fs::is_directory(path)) throw InputError({id_or_path}, "not a challenge: it holds no challenge.yaml");
  throw InputError("unknown challenge " + quote(id_or_path, 200) + suggestion(id_or_path, ids));
}

std::vector<TierFile> list_tiers(const Challenge& challenge) {
  if (challenge.pasted) return {{challenge.pasted->tier.name, challenge.file()}};
  std::vector<TierFile> tiers;
  if (load_yaml(challenge.file()).find("cases") != nullptr) {
    tiers.push_back({std::string(examples_tier), challenge.file()});
  }
  for (const auto& file : list_folder(challenge.folder)) {
    const bool is_sidecar = fs::is_regular_file(challenge.folder / file.stem());
    if (is_yaml(file) && fs::is_regular_file(file) && file != challenge.file() && !is_sidecar) {
      tiers.push_back({file.stem(), file});
    }
  }
  std::stable_sort(tiers.begin(), tiers.end(), [](const TierFile& left, const TierFile& right) {
    return rank_of(left) < rank_of(right);
  });
  return tiers;
}

std::string read_statement(const Challenge& challenge) {
  if (!challenge.pasted && !fs::exists(challenge.statement_file())) return {};
  const std::string text =
      challenge.pasted ? challenge.pasted->text : read_file(challenge.statement_file(), max_settings_bytes);
  return replace_all(without_bom(text), "\r\n", "\n");
}

void require_folder(const Challenge& challenge, std::string_view purpose) {
  if (!challenge.pasted) return;
  throw InputError({challenge.file()},
                   std::string(purpose) + " needs a challenge's folder; `caddie import question` makes one");
}

Tier load_tier(const TierFile& tier, const Challenge& challenge, const FaultSink& on_fault) {
  return challenge.pasted ? challenge.pasted->tier : load_case_file(tier.file, challenge, on_fault);
}

std::vector<Case> sound_cases(const TierFile& tier, const Challenge& challenge) {
  return load_tier(tier, challenge, [](const InputError&) {}).cases;
}

std::vector<fs::path> submission_folders(const Challenge& challenge, const fs::path& root) {
  std::vector<fs::path> folders{root / challenge.id};
  if (!challenge.pasted) folders.push_back(challenge.folder / "submissions");
  std::erase_if(folders, [](const fs::path& folder) { return !fs::is_directory(folder); });
  return folders;
}

std::vector<fs::path> list_answers(const fs::path& folder) {
  std::vector<fs::path> answers;
  collect_answers(folder, answers);
  return answers;
}

std::vector<fs::path> list_submissions(const Challenge& challenge, const fs::path& root) {
  std::vector<fs::path> answers;
  for (const auto& folder : submission_folders(challenge, root)) collect_answers(folder, answers);
  return answers;
}

}  // namespace caddie::inline corpus
