#include "exchange/transfer.hpp"

#include <fmt/core.h>

#include <cctype>

#include "base/files.hpp"
#include "base/text.hpp"
#include "corpus/case_file.hpp"

namespace caddie::exchange {
namespace fs = std::filesystem;

NewFolder::NewFolder(fs::path path)
    : path_(std::move(path)), existed_(fs::exists(fs::symlink_status(path_))) {
  if (path_.empty()) throw InputError("the folder's name is empty");
  if (existed_ && !fs::is_directory(path_)) throw InputError({path_.string()}, "is not a folder");
  if (!list_folder(path_).empty()) throw InputError({path_.string()}, "is not empty; name a new folder");
}

NewFolder::~NewFolder() {
  if (kept_) return;
  std::error_code ignored;
  for (const auto& entry : list_folder(path_)) fs::remove_all(entry, ignored);
  if (!existed_) fs::remove(path_, ignored);
}

std::string NewFolder::name() const {
  return (fs::absolute(path_) / "").lexically_normal().parent_path().filename();
}

void NewFolder::write(const fs::path& name, std::string_view content) const {
  write_file(path_ / name, content);
}

void NewFolder::write_tier(std::string_view tier, std::span<const Case> cases) const {
  if (cases.empty()) return;
  PendingFile file(path_ / fmt::format("{}.yaml", tier));
  file.stream() << case_file_head;
  for (const Case& stored : cases) file.stream() << render_case(stored);
  file.commit();
}

std::string Slugs::take(std::string_view text, std::string_view fallback) {
  const std::string base = slug(text, fallback);
  std::string name = base;
  // Numbering a repeat by its place keeps many equal names from costing quadratic time.
  for (std::size_t number = taken_.size() + 1; !taken_.insert(name).second; ++number) {
    name = fmt::format("{}-{}", base, number);
  }
  return name;
}

}  // namespace caddie::exchange
