#include "sandbox/agent/folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/error.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/system.hpp"

namespace caddie::sandbox {

namespace fs = std::filesystem;

void put_files(const fs::path& folder, const std::vector<File>& files) {
  for (const File& file : files) {
    if (!is_inner_name(file.name)) throw JudgeError("the file name \"" + file.name + "\" leaves its folder");
    const fs::path path = folder / file.name;
    fs::create_directories(path.parent_path());
    const Descriptor target(
        ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, file.executable ? 0755 : 0644));
    const std::string action = "write " + file.name;
    write_all(check(target.get(), action), file.content, action);
  }
}

bool gather_files(const fs::path& folder, std::size_t max_bytes, std::vector<File>& files) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(folder, error))) return true;
  fs::recursive_directory_iterator walk(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && walk != end(walk); walk.increment(error)) {
    const fs::path& path = walk->path();
    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
    // Holes and hard links can make files far larger than the space they take.
    const std::size_t bytes = status.st_size + path.native().size();
    if (bytes > max_bytes) {
      files.clear();
      return false;
    }
    max_bytes -= bytes;
    const Descriptor source(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    if (!source) continue;
    files.push_back(
        {path.lexically_relative(folder), read_all(source.get()), (status.st_mode & S_IXUSR) != 0});
  }
  std::sort(files.begin(), files.end(), [](const File& a, const File& b) { return a.name < b.name; });
  return true;
}

void remove_folder(const fs::path& folder) noexcept {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  ::chmod(folder.c_str(), S_IRWXU);
  for (fs::recursive_directory_iterator walk(folder, error); !error && walk != end(walk);
       walk.increment(error)) {
    if (fs::is_directory(walk->symlink_status(error))) ::chmod(walk->path().c_str(), S_IRWXU);
  }
  fs::remove_all(folder, error);
}

}  // namespace caddie::sandbox
