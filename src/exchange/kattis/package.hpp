#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "corpus/yaml.hpp"
#include "exchange/kattis/constants.hpp"
#include "exchange/kattis/format.hpp"

namespace caddie::exchange::kattis {

/// A program of a package, as one file.
struct Program {
  const PackageLanguage* language = nullptr;
  std::string source;
};

/// Reads a stranger's folder, and nothing outside it. Paths are relative to it. Faults are InputErrors.
class Package {
 public:
  explicit Package(std::filesystem::path folder);

  Location where(const std::filesystem::path& name) const { return {(folder_ / name).string()}; }
  bool has(const std::filesystem::path& name) const;
  /// False for a plain folder of cases, to which the format's rules do not apply.
  bool has_layout() const { return has_layout_; }
  /// The entries of a folder and below that a judge ignores for their names, hidden ones aside.
  std::vector<std::filesystem::path> ignored(const std::filesystem::path& name) const;
  /// A folder's other entries in name order; none if it is not one.
  std::vector<std::filesystem::path> list(const std::filesystem::path& name) const;
  /// The files in a folder and below, in name order.
  std::vector<std::filesystem::path> walk(const std::filesystem::path& name) const;

  /// UTF-8 text, without a byte-order mark and with LF line ends.
  std::string text(const std::filesystem::path& name) const;
  /// An empty node if the file is missing.
  YamlNode yaml(const std::filesystem::path& name, bool fills_constants = false) const;
  /// Text with the values of problem.yaml's constants in it.
  std::string filled_text(const std::filesystem::path& name, Brackets brackets = {}) const;

  /// A file, or a folder with one source file, into which the headers beside it are copied.
  Program program(const std::filesystem::path& name, const PackageLanguage* stated = nullptr) const;

  const YamlNode& problem() const { return problem_; }

 private:
  /// The real path, which is inside the folder.
  std::filesystem::path resolve(const std::filesystem::path& name) const;
  std::string with_headers(const std::filesystem::path& file,
                           std::vector<std::filesystem::path>& headers) const;

  std::filesystem::path folder_;
  bool has_layout_ = false;
  YamlNode problem_;
};

}  // namespace caddie::exchange::kattis
