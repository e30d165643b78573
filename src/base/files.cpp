#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

#include "base/error.hpp"
#include "base/held_signals.hpp"

namespace caddie::inline base {
namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuse(const fs::path& path, std::string_view action, std::string_view reason) {
  throw InputError({path.string()}, fmt::format("cannot {}: {}", action, reason));
}

[[noreturn]] void refuse_size(const fs::path& path, std::size_t max_bytes) {
  throw InputError({path.string()}, fmt::format("too large: the limit is {} MiB", max_bytes / mebibyte));
}

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

fs::path folder_or_current(const fs::path& folder) {
  return folder.empty() ? "." : folder;
}

fs::path path_of_descriptor(int descriptor) {
  return fmt::format("/proc/self/fd/{}", descriptor);
}

/// Processes on other machines or in other containers may share the folder, and a process id with it.
fs::path temporary_beside(const fs::path& path) {
  std::random_device random;
  return path.parent_path() / fmt::format(".caddie-{:08x}{:08x}.tmp", random(), random());
}

int open_unnamed(const fs::path& beside) {
  constexpr mode_t mode = 0666;
  int descriptor =
      open(folder_or_current(beside.parent_path()).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
  if (descriptor >= 0) return descriptor;
  // NFS and FAT have no O_TMPFILE. A file that is unlinked at once does as well, but must be copied in the
  // end.
  const HeldSignals held;
  const fs::path temporary = temporary_beside(beside);
  descriptor = open(temporary.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
  if (descriptor < 0) refuse(beside, "write", std::strerror(errno));
  unlink(temporary.c_str());
  return descriptor;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const std::unique_ptr<std::FILE, Closer> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rbe"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) refuse(path, "read", std::strerror(errno));

  std::error_code not_regular;
  const std::size_t stated = fs::file_size(path, not_regular);
  if (!not_regular && stated > max_bytes) refuse_size(path, max_bytes);

  std::string content;
  std::size_t filled = 0;
  for (std::size_t room = not_regular ? 1 << 16 : stated + 1; filled == content.size(); room *= 2) {
    content.resize(std::min(room, max_bytes + 1));
    filled += std::fread(content.data() + filled, 1, content.size() - filled, file);
    if (filled > max_bytes) refuse_size(path, max_bytes);
  }
  if (std::ferror(file) != 0) refuse(path, "read", std::strerror(errno));
  content.resize(filled);
  return content;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries, {}, &fs::path::native);
  return entries;
}

PendingFile::PendingFile(const fs::path& path) : path_(path) {
  std::error_code ignored;  // Opening the file reports what went wrong.
  if (!fs::is_other(path, ignored)) {
    if (fs::is_symlink(path, ignored)) path_ = fs::weakly_canonical(path);
    std::error_code error;
    if (path_.has_parent_path()) fs::create_directories(path_.parent_path(), error);
    if (error) refuse(path_.parent_path(), "make the folder", error.message());
    unnamed_ = open_unnamed(path_);
  }
  stream_.open(unnamed_ < 0 ? path_ : path_of_descriptor(unnamed_), std::ios::binary);
  if (stream_) return;
  const int error = errno;
  if (unnamed_ >= 0) close(unnamed_);
  refuse(path, "write", std::strerror(error));
}

PendingFile::~PendingFile() {
  if (unnamed_ >= 0) close(unnamed_);
}

void PendingFile::commit() {
  stream_.close();
  if (!stream_) refuse(path_, "write", std::strerror(errno));
  if (unnamed_ < 0) return;
  // A link cannot replace a file, so for a moment it has a name of its own.
  const HeldSignals held;
  const fs::path unnamed = path_of_descriptor(unnamed_);
  const fs::path temporary = temporary_beside(path_);
  std::error_code error;
  std::error_code ignored;
  if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) != 0)
    fs::copy_file(unnamed, temporary, error);
  if (const auto old = fs::status(path_, ignored); !error && fs::is_regular_file(old)) {
    fs::permissions(temporary, old.permissions(), ignored);
  }
  if (!error) fs::rename(temporary, path_, error);
  if (!error) return;
  fs::remove(temporary, ignored);
  refuse(path_, "write", error.message());
}

void write_file(const fs::path& path, std::string_view content) {
  PendingFile file(path);
  file.stream() << content;
  file.commit();
}

FolderLock::FolderLock(const fs::path& folder)
    : descriptor_(open(folder_or_current(folder).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) refuse(folder, "read", std::strerror(errno));
  // Where the file system has no locks, working without one is all that can be done.
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  // A child between its fork and its exec shares the lock, and closing alone would leave it held.
  flock(descriptor_, LOCK_UN);
  close(descriptor_);
}

}  // namespace caddie::inline base
