#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "convention/convention.hpp"
#include "corpus/yaml.hpp"

namespace caddie::inline answer {

/// What the optional YAML file beside an answer says. Text that it leaves out is empty.
struct Sidecar {
  std::string language;
  std::string author;
  std::optional<Verdict> expect;
  std::vector<std::string> flags;
  std::string encoding;
  bool verbatim = false;
  Convention convention;
  std::string header;
  std::string footer;
};

std::filesystem::path sidecar_path(const std::filesystem::path& answer);

/// Throws InputError with the file and line.
Sidecar load_sidecar(const std::filesystem::path& file);
Sidecar read_sidecar(const YamlNode& root);
std::string render_sidecar(const Sidecar& sidecar);

/// Saves the convention beside the answer, keeping the sidecar's other keys and comments.
void save_convention(const std::filesystem::path& answer, const Convention& convention);

}  // namespace caddie::inline answer
