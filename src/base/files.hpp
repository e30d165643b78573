#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace caddie::inline base {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// The file's bytes; "-" is stdin. Throws InputError if it is unreadable or larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// A folder's entries in name order, without hidden ones; none if it is not a folder.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// A file that appears whole at `commit`, by rename, or not at all. Until then it has no name, so a process
/// that is interrupted leaves nothing behind. Creates missing folders.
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
  int unnamed_ = -1;  ///< None for a device or pipe, which is written in place.
  std::ofstream stream_;
};

void write_file(const std::filesystem::path& path, std::string_view content);

/// Held from reading a folder's files to writing them, so that no other process's change is lost. It waits
/// for its turn, and leaves no file.
class FolderLock {
 public:
  /// An empty path is the current folder.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace caddie::inline base
