#include "cases/keep.hpp"

#include <map>
#include <set>

#include "base/files.hpp"
#include "corpus/case_edit.hpp"
#include "corpus/corpus.hpp"

namespace caddie::cases {

Kept keep_cases(const Challenge& challenge, std::string_view tier, std::vector<Case> cases) {
  const FolderLock lock(challenge.folder);
  Kept kept{challenge.folder / (std::string(tier) + ".yaml")};
  std::map<std::string, std::string> names_by_input;
  std::set<std::string> names;
  for (const TierFile& file : list_tiers(challenge)) {
    if (file.name == scale_tier) continue;
    if (file.name == tier) kept.file = file.file;
    for (Case& stored : load_tier(file, challenge).cases) {
      names.insert(stored.name);
      if (!stored.recipe) names_by_input.emplace(std::move(stored.input), std::move(stored.name));
    }
  }

  std::vector<Case> added;
  for (Case& offered : cases) {
    if (const auto stored = names_by_input.find(offered.input); stored != names_by_input.end()) {
      kept.already.push_back(stored->second);
      continue;
    }
    const std::string stem = std::string(tier) + '/' + offered.name;
    offered.name = stem;
    for (int number = 2; !names.insert(offered.name).second; ++number) {
      offered.name = stem + '-' + std::to_string(number);
    }
    names_by_input.emplace(offered.input, offered.name);
    kept.added.push_back(offered.name);
    added.push_back(std::move(offered));
  }
  append_cases(kept.file, added);
  return kept;
}

}  // namespace caddie::cases
