#include "cli/judging/authors.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "answer/expectation.hpp"

namespace caddie::cli {
namespace fs = std::filesystem;

namespace {

fs::path owning_folder(const Answer& answer) {
  const fs::path folder = fs::absolute(answer.file).lexically_normal().parent_path();
  return folder.filename() == "wrong" ? folder.parent_path() : folder;
}

/// A team's repository keeps its answers in a folder that says nothing of whose they are.
std::string player_of(const Answer& answer) {
  static const std::set<std::string> common{"answers", "code",       "sols",        "solution", "solutions",
                                            "src",     "submission", "submissions", "tasks"};
  const fs::path folder = owning_folder(answer);
  return common.contains(lowercase(folder.filename().native())) ? folder.parent_path().filename()
                                                                : folder.filename();
}

}  // namespace

void name_players(Entries& entries, const fs::path& submissions) {
  for (Entry& entry : entries.all) {
    Answer& answer = entry.answer;
    const Challenge& challenge = entries.challenges[entry.challenge];
    const bool lies_loose = submissions / answer.file.filename() == answer.file;
    if ((challenge.task || lies_loose) && answer.sidecar.author.empty() &&
        lowercase(answer.file.stem().native()) == lowercase(challenge.id))
      answer.sidecar.author = player_of(answer);
  }
}

void name_authors_by_folder(Entries& entries) {
  for (Entry& entry : entries.all) {
    const std::string name = owning_folder(entry.answer).filename();
    if (name == "submissions" || name == entries.challenges[entry.challenge].id) continue;
    if (entry.answer.sidecar.author.empty()) entry.answer.sidecar.author = name;
  }
}

void warn_of_merged_authors(const Entries& entries, const Languages& languages) {
  std::map<std::pair<std::size_t, std::string>, const Answer*> firsts;
  std::set<std::string> warned;
  for (const Entry& entry : entries.all) {
    const Answer& answer = entry.answer;
    const fs::path folder = owning_folder(answer);
    // With a folder for each language, one name is one person.
    const bool is_sorted_by_language = languages.find(folder.filename().native()) != nullptr;
    if (!answer.sidecar.author.empty() || is_meant_to_fail(answer) || is_sorted_by_language) continue;
    const std::string author = answer.file.stem();
    const Answer& first = *firsts.try_emplace({entry.challenge, author}, &answer).first->second;
    if (owning_folder(first) == folder || !warned.insert(author).second) continue;
    fmt::print(stderr,
               "caddie: {} and {} are ranked as one author, {}; if each folder is a person's, pass "
               "--folder-authors\n",
               printable(first.file.native()), printable(answer.file.native()), quote(author));
  }
}

}  // namespace caddie::cli
