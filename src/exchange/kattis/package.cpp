#include "exchange/kattis/package.hpp"

#include <algorithm>

#include "answer/source.hpp"
#include "base/text.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

constexpr int max_folder_depth = 32;

std::string extension_of(const fs::path& file) {
  return file.has_extension() ? file.extension().native().substr(1) : "";
}

}  // namespace

Package::Package(fs::path folder) : folder_(std::move(folder)) {
  if (!fs::is_directory(folder_)) {
    throw InputError({folder_.string()},
                     fs::exists(folder_) ? "is not a folder; unpack it first" : "no such folder");
  }
  has_layout_ = has("data/sample") || has("data/secret");
  problem_ = yaml("problem.yaml");
}

fs::path Package::resolve(const fs::path& name) const {
  fs::path real = fs::weakly_canonical(folder_ / name);
  const fs::path inside = real.lexically_relative(fs::canonical(folder_));
  if (inside.empty() || *inside.begin() == "..")
    throw InputError(where(name), "is a link that leads out of the folder");
  return real;
}

bool Package::has(const fs::path& name) const {
  return fs::exists(folder_ / name);
}

std::vector<fs::path> Package::list(const fs::path& name) const {
  if (!fs::is_directory(folder_ / name)) return {};
  std::vector<fs::path> entries = list_folder(resolve(name));
  for (auto& entry : entries) entry = name / entry.filename();
  if (has_layout_)
    std::erase_if(entries, [](const fs::path& entry) { return !is_allowed_name(entry.filename().native()); });
  return entries;
}

std::vector<fs::path> Package::ignored(const fs::path& name) const {
  if (!has_layout_ || !fs::is_directory(fs::symlink_status(folder_ / name))) return {};
  std::vector<fs::path> entries;
  for (const fs::path& entry : list_folder(resolve(name))) {
    const fs::path inner = name / entry.filename();
    std::ranges::move(is_allowed_name(entry.filename().native()) ? ignored(inner) : std::vector{inner},
                      std::back_inserter(entries));
  }
  return entries;
}

std::vector<fs::path> Package::walk(const fs::path& name) const {
  if (std::distance(name.begin(), name.end()) > max_folder_depth)
    throw InputError(where(name), "is nested too deep");
  std::vector<fs::path> files;
  for (const fs::path& entry : list(name)) {
    if (!fs::is_directory(folder_ / entry)) {
      files.push_back(entry);
    } else if (fs::is_symlink(folder_ / entry)) {
      throw InputError(where(entry), "is a link to a folder; only files may be links");
    } else {
      std::ranges::move(walk(entry), std::back_inserter(files));
    }
  }
  return files;
}

std::string Package::text(const fs::path& name) const {
  if (!fs::is_regular_file(resolve(name))) throw InputError(where(name), "is not a regular file");
  const std::string bytes = read_file(folder_ / name, max_yaml_bytes);
  if (!is_utf8(bytes)) throw InputError(where(name), "is not UTF-8 text");
  return replace_all(without_bom(bytes), "\r\n", "\n");
}

YamlNode Package::yaml(const fs::path& name, bool fills_constants) const {
  if (!has(name)) return {};
  const std::string content = fills_constants ? filled_text(name) : text(name);
  if (content.size() > max_settings_bytes)
    throw InputError(where(name), "is too large for a file of settings");
  return parse_yaml(content, where(name).file);
}

std::string Package::filled_text(const fs::path& name, Brackets brackets) const {
  return with_constants(text(name), problem_, brackets, where(name));
}

std::string Package::with_headers(const fs::path& file, std::vector<fs::path>& headers) const {
  constexpr std::size_t most_headers = 100;
  if (headers.size() > most_headers) throw InputError(where(file), "includes too many files");
  const std::string source = filled_text(file);
  std::string whole;
  for (const auto line : split_lines(source)) {
    const auto quoted = split(line, '"');
    const fs::path header = file.parent_path() / (quoted.size() == 3 ? quoted[1] : "");
    if (trim(quoted[0]) != "#include" || quoted.size() != 3 || !has(header)) {
      whole.append(line).push_back('\n');
    } else if (std::ranges::count(headers, header) == 0) {
      headers.push_back(header);
      whole += with_headers(header, headers);
    }
  }
  if (whole.size() > max_source_bytes) throw InputError(where(file), "is too large");
  return whole;
}

Program Package::program(const fs::path& name, const PackageLanguage* stated) const {
  std::vector<fs::path> sources{name};
  if (fs::is_directory(folder_ / name)) {
    sources = list(name);
    std::erase_if(sources, [](const fs::path& file) { return language_of(extension_of(file)) == nullptr; });
    if (sources.size() != 1)
      throw InputError(where(name), "it is not one source file in a language that Caddie imports");
  }
  std::vector<fs::path> headers;
  Program program{stated, with_headers(sources[0], headers)};
  if (stated == nullptr) program.language = language_of(extension_of(sources[0]), program.source);
  if (program.language == nullptr)
    throw InputError(where(name), "it is not in a language that Caddie imports");
  return program;
}

}  // namespace caddie::exchange::kattis
