#include "base/install.hpp"

#include <cstdlib>

namespace caddie::inline base {
namespace fs = std::filesystem;

namespace {

const fs::path& program_folder() {
  static const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  return folder;
}

/// The build links its source tree beside the program, so no build path is compiled in.
fs::path source_link() {
  return program_folder() / "caddie-source";
}

fs::path user_folder(const char* variable, const char* under_home) {
  if (const char* chosen = std::getenv(variable); chosen != nullptr && *chosen == '/') {
    return fs::path(chosen) / "caddie";
  }
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? fs::path(home) / under_home / "caddie" : fs::path();
}

}  // namespace

std::string_view version() {
  return CADDIE_VERSION;
}

fs::path data_folder() {
  return fs::weakly_canonical(fs::is_symlink(source_link()) ? source_link()
                                                            : program_folder() / CADDIE_DATA_FROM_BIN);
}

fs::path helper_folder() {
  if (fs::is_symlink(source_link())) return program_folder();
  return fs::weakly_canonical(program_folder() / CADDIE_HELPERS_FROM_BIN);
}

fs::path cache_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache");
}

fs::path interpreters_folder() {
  const fs::path own = user_folder("XDG_DATA_HOME", ".local/share");
  return own.empty() ? own : own / "interpreters";
}

fs::path config_folder() {
  return user_folder("XDG_CONFIG_HOME", ".config");
}

}  // namespace caddie::inline base
