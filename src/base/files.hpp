#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace caddie {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// The file's bytes; "-" is stdin. Throws InputError if it is unreadable or larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// A folder's entries in name order, without hidden ones; none if it is not a folder.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// A file that appears whole at `commit`, by rename, or not at all. Creates missing folders.
class PendingFile {
 public:
  explicit PendingFile(const std::filesystem::path& path);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  std::ostream& stream() { return stream_; }
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path temporary_;  ///< Empty for a device or pipe, which is written in place.
  std::ofstream stream_;
};

void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace caddie
