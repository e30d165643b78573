#include "exchange/task_import.hpp"

#include <deque>

#include "corpus/challenge_file.hpp"
#include "corpus/corpus.hpp"
#include "corpus/task_file.hpp"

namespace caddie::exchange {
namespace fs = std::filesystem;

namespace {

void write_challenge(const Challenge& task, const NewFolder& folder, Transfer& transfer) {
  for (const TierFile& file : list_tiers(task)) {
    Tier tier = load_tier(file, task);
    // A case with no name is known by its place, as it is in the task file.
    for (Case& stored : tier.cases) stored.name.clear();
    folder.write_tier(tier.name, tier.cases);
    transfer.cases += tier.cases.size();
  }
  for (const std::string& name : unsolved_task_cases(task))
    transfer.left_out.push_back({task.id + ' ' + name, "it has no output"});
  folder.write("statement.md", read_statement(task));
  Value::Object keys = task_declarations();
  keys.insert(keys.begin(), {{"format", 1}, {"title", task.title}});
  folder.write("challenge.yaml", to_yaml(std::move(keys)));
}

}  // namespace

Transfer import_tasks(const std::vector<fs::path>& files, const fs::path& out) {
  if (out.empty()) throw InputError("the folder's name is empty");
  Transfer transfer{.folder = out};
  std::deque<NewFolder> folders;
  for (const fs::path& file : files) {
    if (!is_json_file(file))
      throw InputError(
          {file}, fs::exists(file) ? "not a task file, whose name ends in .json" : "there is no such file");
    const Challenge task = load_challenge(file);
    write_challenge(task, folders.emplace_back(out / task.id), transfer);
  }
  for (NewFolder& folder : folders) folder.keep();
  transfer.notes.push_back("it is a corpus for --cases, with " + counted(folders.size(), "new challenge"));
  return transfer;
}

}  // namespace caddie::exchange
