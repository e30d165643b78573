#include "cli/judging/entries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "cli/judging/authors.hpp"
#include "corpus/challenge_file.hpp"
#include "corpus/submissions.hpp"

namespace caddie::cli {
namespace fs = std::filesystem;

namespace {

/// Notes and pictures may be named after a challenge too.
bool is_code(const fs::path& file, Workspace& workspace, const Arguments& arguments) {
  return arguments.has("language") || workspace.languages().for_file(file) != nullptr ||
         fs::exists(sidecar_path(file));
}

void warn_of_strays(Workspace& workspace, const std::vector<fs::path>& challenges) {
  std::vector<std::string> ids;
  std::set<std::string> lowered;
  for (const auto& path : challenges) lowered.insert(lowercase(ids.emplace_back(challenge_id(path))));
  std::vector<fs::path> files;
  for (const auto& path : list_folder(workspace.submissions())) {
    const std::string name = path.filename();
    const auto say = [&](const std::string& why) {
      fmt::print(stderr, "caddie: {} is not judged: {}\n", printable(path.native()), printable(why));
    };
    if (fs::is_directory(path)) {
      if (std::ranges::count(ids, name) == 0 && name != "__pycache__")
        say("no challenge has that id" + id_suggestion(name, ids));
    } else if (workspace.languages().for_file(path) != nullptr &&
               !lowered.contains(lowercase(path.stem().native()))) {
      if (const auto json = workspace.corpus().find(path.stem())) {
        say(json->native() + " does not start as a task file does");
      } else {
        files.push_back(path);
      }
    }
  }
  if (files.empty()) return;
  fmt::print(stderr, "caddie: not judged, being named after no challenge: {}{}\n",
             printable(files[0].native()),
             files.size() > 1 ? " and " + counted(files.size() - 1, "other file") : "");
}

}  // namespace

void reload(Entry& entry, Workspace& workspace, const Arguments& arguments) {
  const fs::path file = entry.answer.file;
  entry.fault.reset();
  try {
    // A link in a pull request could point at any file of the host's, which would then be shown as its
    // source.
    if (!entry.is_named && (fs::is_symlink(file) || fs::is_symlink(sidecar_path(file)))) {
      throw InputError({file}, "an answer or sidecar that is a symbolic link is read only if it is named");
    }
    entry.answer = load_answer(file, workspace.languages(), arguments.text("language").value_or(""));
  } catch (const InputError& error) {
    if (entry.is_named) throw;
    entry.answer = {.file = file};
    entry.fault = error.what();
  }
  if (arguments.has("ignore-expect")) entry.answer.sidecar.expect = Verdict::accepted;
}

Entries find_entries(Workspace& workspace, const Arguments& arguments) {
  if (const auto named = arguments.text("language")) workspace.language(*named);
  Entries entries;
  const auto add = [&](const fs::path& file, bool is_named) {
    entries.all.push_back({entries.challenges.size() - 1, is_named, {.file = file}});
    reload(entries.all.back(), workspace, arguments);
  };
  const auto& operands = arguments.operands;
  if (operands.empty() && arguments.has("reference"))
    throw InputError("--reference needs a challenge to be named");
  const auto paths =
      operands.empty() ? workspace.corpus().challenge_paths() : std::vector{fs::path(operands[0])};
  if (operands.empty()) warn_of_strays(workspace, paths);
  const Submissions submissions(workspace.submissions());
  std::size_t unanswered = 0;
  for (const auto& path : paths) {
    entries.challenges.push_back(operands.empty() ? load_challenge(path) : workspace.challenge(path));
    if (operands.size() > 1) break;
    const Challenge& challenge = entries.challenges.back();
    const std::size_t before = entries.all.size();
    for (const auto& file : submissions.named_after(challenge)) {
      if (is_code(file, workspace, arguments)) add(file, false);
    }
    for (const auto& file : submissions.in_folders_of(challenge)) add(file, false);
    if (entries.all.size() > before) continue;
    unanswered += challenge.task ? 1 : 0;
    entries.challenges.pop_back();
  }
  for (std::size_t i = 1; i < operands.size(); ++i) {
    if (fs::is_directory(operands[i])) {
      for (const auto& file : list_answers(operands[i])) add(file, false);
    } else if (!is_sidecar_of_another(operands[i], operands)) {
      add(operands[i], true);
    }
  }
  if (entries.all.empty()) {
    throw InputError(fmt::format("there are no answers to judge: name a file, or put some in {}",
                                 (workspace.submissions() / "CHALLENGE" / "").native()));
  }
  if (unanswered > 0) fmt::print(stderr, "caddie: there is no answer to {}\n", counted(unanswered, "task"));
  name_players(entries, workspace.submissions());
  if (arguments.has("folder-authors")) name_authors_by_folder(entries);
  warn_of_merged_authors(entries, workspace.languages());
  return entries;
}

}  // namespace caddie::cli
