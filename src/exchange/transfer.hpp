#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/slug.hpp"
#include "model/case.hpp"
#include "model/value.hpp"

namespace caddie::exchange {

struct Omission {
  std::string name;
  std::string reason;
};

/// What writing a challenge or a package came to. Its texts may quote the source, and are not yet printable.
struct Transfer {
  std::filesystem::path folder;
  std::size_t cases = 0;
  std::size_t submissions = 0;
  std::vector<Omission> left_out;
  std::vector<std::string> notes;
};

/// A folder that is being filled. Unless it is kept, what was written goes away again.
class NewFolder {
 public:
  /// Throws InputError if `path` is a file, or a folder with anything but hidden entries.
  explicit NewFolder(std::filesystem::path path);
  ~NewFolder();
  NewFolder(const NewFolder&) = delete;
  NewFolder& operator=(const NewFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// The folder's own name, however its path was spelled.
  std::string name() const;
  /// `name` is relative, and made of nothing but constants and slugs.
  void write(const std::filesystem::path& name, std::string_view content) const;
  void write_tier(std::string_view tier, std::span<const Case> cases) const;
  void keep() { kept_ = true; }

 private:
  std::filesystem::path path_;
  bool existed_;
  bool kept_ = false;
};

/// Hands out slugs, none twice.
class Slugs {
 public:
  std::string take(std::string_view text, std::string_view fallback);

 private:
  std::set<std::string> taken_;
};

}  // namespace caddie::exchange
