#include "support/scratch.hpp"

#include <cstdlib>
#include <stdexcept>

#include "base/files.hpp"

namespace caddie::testing {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "caddie-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  write_file(path_ / name, content);
  return path_ / name;
}

std::string Scratch::read(std::string_view name) const {
  return read_file(path_ / name, 256 * mebibyte);
}

}  // namespace caddie::testing
