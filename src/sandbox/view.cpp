#include "sandbox/view.hpp"

#include <map>

#include "sandbox/protocol.hpp"

namespace caddie::sandbox {
namespace {

namespace fs = std::filesystem;

enum class Showing { mounted, linked, hidden };

struct Entry {
  Showing showing = Showing::mounted;
  fs::path target;  ///< The path with its links resolved.
};

/// In path order, so a folder comes before what is in it.
using Entries = std::map<fs::path, Entry>;

/// Mounts what the path leads to, and links the path there.
void show(Entries& entries, const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  if (missing) return;
  entries[real] = {Showing::mounted, real};
  fs::path named = fs::absolute(path).lexically_normal();
  if (!named.has_filename()) named = named.parent_path();
  entries.try_emplace(named, Entry{Showing::linked, real});
}

/// Whether the nearest entry above the path makes it visible.
bool shows_through(const Entries& entries, fs::path path) {
  while (path.has_relative_path()) {
    path = path.parent_path();
    if (const auto above = entries.find(path); above != entries.end()) {
      return above->second.showing != Showing::hidden;
    }
  }
  return false;
}

std::string place_of(const fs::path& path) {
  return path.native().starts_with("/tmp/") ? std::string(displaced_root) + path.native() : path.native();
}

Entries entries_of(const JailSpec& spec) {
  Entries entries;
  for (const char* path :
       {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"}) {
    show(entries, path);
  }
  const Entries system = entries;
  for (const fs::path& path : spec.readable) show(entries, path);
  for (const fs::path& path : spec.hidden) {
    std::error_code missing;
    const fs::path real = fs::canonical(path, missing);
    // Some accounts have /bin for a home, and nothing runs without it.
    if (!missing && !system.contains(real)) entries[real] = {Showing::hidden, real};
  }
  return entries;
}

}  // namespace

std::vector<std::string> view_options(const JailSpec& spec) {
  std::vector<std::string> options{"--proc", "/proc", "--dir", "/tmp", "--dir", "/dev", "--dir", "/etc"};
  const auto add = [&](std::initializer_list<std::string> words) { options.insert(options.end(), words); };

  for (const char* device : {"/dev/null", "/dev/zero", "/dev/urandom"}) add({"--dev-bind", device, device});
  add({"--symlink", "urandom", "/dev/random", "--symlink", "/tmp", "/dev/shm"});
  add({"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/proc/self/fd/0", "/dev/stdin"});
  add({"--symlink", "/proc/self/fd/1", "/dev/stdout", "--symlink", "/proc/self/fd/2", "/dev/stderr"});

  const Entries entries = entries_of(spec);
  for (const auto& [path, entry] : entries) {
    const bool hide = entry.showing == Showing::hidden;
    if (shows_through(entries, path) != hide) continue;
    if (!hide) {
      // A mount would make its missing folders private to root.
      add({"--dir", fs::path(place_of(path)).parent_path()});
      add({entry.showing == Showing::mounted ? "--ro-bind" : "--symlink", entry.target, place_of(path)});
    } else if (fs::is_directory(path)) {
      add({"--tmpfs", place_of(path)});
    } else {
      add({"--ro-bind", "/dev/null", place_of(path)});
    }
  }
  return options;
}

}  // namespace caddie::sandbox
