// An entry is the digest of its remainder, a line of JSON that lists the files, and their bytes.
#include "run/build_cache.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/install.hpp"
#include "model/json.hpp"

namespace caddie::run {
namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_cache_bytes = 1024 * mebibyte;

fs::path folder() {
  return cache_folder() / "built-1";
}

void evict_oldest() {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  std::size_t bytes = 0;
  for (const auto& path : list_folder(folder())) {
    entries.emplace_back(fs::last_write_time(path), path);
    bytes += fs::file_size(path);
  }
  if (bytes <= max_cache_bytes) return;
  std::sort(entries.begin(), entries.end());
  for (std::size_t i = 0; i <= entries.size() / 2; ++i) fs::remove(entries[i].second);
}

}  // namespace

std::optional<std::vector<sandbox::File>> find_built(const std::string& key) try {
  if (cache_folder().empty()) return std::nullopt;
  const std::string entry = read_file(folder() / key, max_cache_bytes);
  std::string_view rest = std::string_view(entry).substr(entry.find('\n') + 1);
  if (!entry.starts_with(digest_of(rest))) return std::nullopt;
  const Value index = parse_json(rest.substr(0, rest.find('\n')));
  rest.remove_prefix(rest.find('\n') + 1);
  std::vector<sandbox::File> files;
  for (const auto& [name, facts] : *index.get<Value::Object>()) {
    const std::size_t size = *facts.find("size")->get<std::int64_t>();
    files.push_back({name, std::string(rest.substr(0, size)), *facts.find("executable")->get<bool>()});
    rest.remove_prefix(size);
  }
  return files;
} catch (const InputError&) {
  return std::nullopt;
}

void store_built(const std::string& key, const std::vector<sandbox::File>& files) try {
  if (cache_folder().empty()) return;
  Value::Object index;
  std::string contents;
  for (const auto& file : files) {
    index.emplace_back(file.name,
                       Value::Object{{"size", file.content.size()}, {"executable", file.executable}});
    contents += file.content;
  }
  const std::string rest = to_json(index) + '\n' + contents;
  write_file(folder() / key, digest_of(rest) + '\n' + rest);
  // Listing the folder costs as much as a small compile, so one store in 16 does it.
  if (key.starts_with('0')) evict_oldest();
} catch (const std::runtime_error&) {
  return;
}

}  // namespace caddie::run
