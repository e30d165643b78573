#include "exchange/kattis/format.hpp"

#include <algorithm>
#include <functional>

#include "corpus/yaml.hpp"
#include "exchange/templates.hpp"

namespace caddie::kattis {
namespace {

std::vector<PackageLanguage> read_languages() {
  const std::string name = "kattis/languages.yaml";
  const YamlNode root = parse_yaml(templates().at(name), name);
  std::vector<PackageLanguage> languages;
  for (const YamlNode& item : root.list()) {
    const YamlNode* shebang = item.find("shebang");
    languages.push_back({item.at("code").text(), item.at("id").text(), item.at("extensions").texts(),
                         shebang != nullptr ? shebang->text() : ""});
  }
  return languages;
}

const PackageLanguage* first(const std::function<bool(const PackageLanguage&)>& matches) {
  static const std::vector<PackageLanguage> languages = read_languages();
  const auto found = std::ranges::find_if(languages, matches);
  return found == languages.end() ? nullptr : &*found;
}

}  // namespace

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

}  // namespace caddie::kattis
