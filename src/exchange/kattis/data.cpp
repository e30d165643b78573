#include "exchange/kattis/data.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/text.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

std::vector<std::string> words_of(const YamlNode& node) {
  if (node.is_list()) return node.texts();
  const YamlNode* flags = node.find("flags");
  const auto words = split_words(flags != nullptr ? flags->scalar : node.scalar);
  return {words.begin(), words.end()};
}

/// What a case inherits from the groups above it.
struct Inherited {
  ValidatorArguments arguments;
  bool has_command_line = false;

  void update(const YamlNode& node) {
    for (const auto* key : {"output_validator_flags", "output_validator_args"}) {
      if (const YamlNode* found = node.find(key)) {
        arguments.output = words_of(*found);
        arguments.where = found->where();
      }
    }
    for (const auto* key : {"input_validator_flags", "input_validator_args"}) {
      if (const YamlNode* found = node.find(key))
        arguments.any_for_input = !found->scalar.empty() || !found->items.empty();
    }
    if (const YamlNode* found = node.find("args")) has_command_line = !found->items.empty();
  }
};

class Reader {
 public:
  Reader(const Package& package, Transfer& transfer) : package_(package), transfer_(transfer) {}

  std::vector<Case> read(const fs::path& folder, std::vector<ShownSample>* shown = nullptr) {
    std::map<std::string, fs::path> by_folded_name;
    const auto files = package_.walk(folder);
    for (const fs::path& file : files) by_folded_name[folded(file, file.extension().native())] = file;
    std::vector<Case> cases;
    Slugs names;
    for (const fs::path& file : files) {
      if (lowercase(file.extension().native()) != ".in" || is_attached(file) || !admit(file)) continue;
      auto answer = by_folded_name.find(folded(file, ".ans"));
      if (answer == by_folded_name.end()) answer = by_folded_name.find(folded(file, ".out"));
      if (answer == by_folded_name.end())
        throw InputError(package_.where(file), "has no .ans or .out file beside it");
      const fs::path name = file.lexically_relative(folder).replace_extension();
      cases.push_back({names.take(name.native(), "case"), package_.text(file),
                       std::string(without_final_newline(package_.text(answer->second)))});
      for (const std::string extension : {".out", ".ans.statement"}) {
        const fs::path other = folded(file, extension);
        if (shown != nullptr && other != answer->second && package_.has(other))
          shown->push_back({cases.back().input, package_.text(other), extension == ".out"});
      }
    }
    return cases;
  }

  /// The legacy format's `validator_flags` come before a group's.
  ValidatorArguments arguments() const {
    ValidatorArguments all = first_.value_or(ValidatorArguments{});
    if (const YamlNode* flags = package_.problem().find("validator_flags")) {
      const auto words = words_of(*flags);
      all.output.insert(all.output.begin(), words.begin(), words.end());
      all.where = flags->where();
    }
    return all;
  }

 private:
  static std::string folded(fs::path file, std::string_view extension) {
    return file.replace_extension().native() + lowercase(extension);
  }

  /// Whether it is among the files that a case gives to a submission.
  static bool is_attached(const fs::path& file) {
    return std::any_of(file.begin(), file.end(),
                       [](const fs::path& part) { return part.extension() == ".files"; });
  }

  Inherited group(const fs::path& folder) {
    if (const auto known = groups_.find(folder); known != groups_.end()) return known->second;
    Inherited inherited = folder.empty() ? Inherited{} : group(folder.parent_path());
    for (const auto* name : {"testdata.yaml", "test_group.yaml"})
      inherited.update(package_.yaml(folder / name, true));
    return groups_[folder] = inherited;
  }

  bool admit(const fs::path& file) {
    Inherited own = group(file.parent_path());
    own.update(package_.yaml(folded(file, ".yaml")));
    if (own.has_command_line || package_.has(folded(file, ".files"))) {
      transfer_.left_out.push_back({file, "it gives input by arguments or files"});
      return false;
    }
    if (!first_) first_ = own.arguments;
    if (first_->output != own.arguments.output) {
      throw InputError(package_.where(file),
                       "its output validator gets other arguments than for the cases before it, and a "
                       "challenge has one comparison");
    }
    first_->any_for_input |= own.arguments.any_for_input;
    return true;
  }

  const Package& package_;
  Transfer& transfer_;
  std::map<fs::path, Inherited> groups_;
  std::optional<ValidatorArguments> first_;
};

}  // namespace

Data read_data(const Package& package, Transfer& transfer) {
  Reader reader(package, transfer);
  Data data;
  const bool is_package = package.has_layout();
  const fs::path root = is_package ? "data" : "";
  // The data folder by itself keeps its samples apart too.
  if (is_package || (package.has("sample") && package.has("secret"))) {
    data.examples = reader.read(root / "sample", &data.shown);
    data.secret = reader.read(root / "secret");
  } else {
    data.secret = reader.read("");
  }
  if (data.examples.empty() && data.secret.empty()) {
    throw InputError(package.where(""), "it holds no .in file that can be a case");
  }
  data.arguments = reader.arguments();
  return data;
}

}  // namespace caddie::exchange::kattis
