#include "run/toolchain.hpp"

#include <fmt/core.h>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "run/build.hpp"

namespace caddie::run {
namespace fs = std::filesystem;

namespace {

void add_stamp(Digest& digest, const fs::path& path) {
  std::error_code absent;
  digest.add(fs::canonical(path, absent).native());
  digest.add(fmt::format("{} {}", fs::file_size(path, absent),
                         fs::last_write_time(path, absent).time_since_epoch().count()));
}

/// An interpreter that lives in a clone changes without its `tool` changing. Bounded, as some toolchains are
/// vast.
void add_tree(Digest& digest, const fs::path& path, int& entries_left) {
  add_stamp(digest, path);
  if (fs::is_symlink(path)) return;
  try {
    for (const auto& entry : list_folder(path)) {
      if (--entries_left < 0) return;
      add_tree(digest, entry, entries_left);
    }
  } catch (const fs::filesystem_error&) {
    digest.add("unreadable");
  }
}

}  // namespace

std::string toolchain_version(const Language& language, const Settings& settings) {
  const Build build(language, "", {}, 1024, settings);
  if (language.version.empty()) return "";
  const sandbox::Task nothing;
  const auto outcome =
      sandbox::Jail(build.spec()).run({build.expand(language.version)}, {&nothing, 1}, {}).at(0);
  const std::string_view text = trim(trim(outcome.out).empty() ? outcome.error_tail : outcome.out);
  if (outcome.ending != sandbox::Ending::exited || outcome.code != 0) {
    throw JudgeError(fmt::format("{} does not start: {}", language.name, quote(text, 200)));
  }
  return std::string(trim(text.substr(0, text.find('\n'))));
}

std::string toolchain_digest(const Language& language) {
  Digest digest;
  digest.add(read_file(language.definition, 64 * mebibyte));
  for (const auto& file : language.own_files) digest.add(read_file(file, 64 * mebibyte));
  if (language.tool) add_stamp(digest, *language.tool);
  // Any package that is installed or upgraded may be a library that the tool loads.
  add_stamp(digest, "/var/lib/dpkg/status");
  for (const auto& path : language.readable) {
    int entries_left = 2000;
    add_tree(digest, path, entries_left);
  }
  return digest.hex();
}

}  // namespace caddie::run
