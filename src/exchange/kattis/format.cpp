#include "exchange/kattis/format.hpp"

#include <algorithm>
#include <functional>

#include "base/install.hpp"
#include "base/regex.hpp"
#include "corpus/yaml.hpp"

namespace caddie::exchange::kattis {
namespace {

std::vector<PackageLanguage> read_languages() {
  const YamlNode root = load_yaml(data_folder() / "languages/kattis/codes.yaml");
  std::vector<PackageLanguage> languages;
  for (const YamlNode& item : root.list()) {
    PackageLanguage& language = languages.emplace_back(
        PackageLanguage{item.at("code").text(), item.at("id").text(), item.at("extensions").texts()});
    if (const YamlNode* shebang = item.find("shebang")) language.shebang = shebang->text();
    if (const YamlNode* validates = item.find("validates")) language.validates = validates->boolean();
    if (const YamlNode* compile = item.find("compile")) language.compile = compile->texts();
    if (const YamlNode* run = item.find("run")) language.run = run->texts();
    if (const YamlNode* opening = item.find("opening")) {
      language.opening = opening->at("text").text();
      language.opening_sign = opening->at("sign").text();
    }
    if (const YamlNode* entry = item.find("entry")) {
      language.entry_file = entry->at("file").text();
      language.default_entry = entry->at("default").text();
    }
  }
  return languages;
}

const PackageLanguage* first(const std::function<bool(const PackageLanguage&)>& matches) {
  static const std::vector<PackageLanguage> languages = read_languages();
  const auto found = std::ranges::find_if(languages, matches);
  return found == languages.end() ? nullptr : &*found;
}

}  // namespace

bool is_source_in(const std::filesystem::path& file, const PackageLanguage& language) {
  return file.has_extension() &&
         std::ranges::count(language.extensions, file.extension().native().substr(1)) > 0;
}

bool is_allowed_name(std::string_view name) {
  static const PosixRegex allowed("^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$");
  return allowed.is_in(name);
}

const PackageLanguage* language_by_id(std::string_view id) {
  return first([&](const PackageLanguage& language) { return language.id == id; });
}

const PackageLanguage* language_by_code(std::string_view code) {
  return first([&](const PackageLanguage& language) { return language.code == code; });
}

const PackageLanguage* language_of(std::string_view extension, std::string_view source) {
  const std::string_view shebang = source.starts_with("#!") ? source.substr(0, source.find('\n')) : "";
  return first([&](const PackageLanguage& language) {
    return std::ranges::count(language.extensions, extension) > 0 ||
           (!language.shebang.empty() && shebang.find(language.shebang) != std::string_view::npos);
  });
}

}  // namespace caddie::exchange::kattis
