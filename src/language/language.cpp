#include "language/language.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/install.hpp"
#include "base/parallel.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "corpus/corpus.hpp"
#include "language/code_page.hpp"
#include "language/language_file.hpp"

namespace caddie::inline language {
namespace fs = std::filesystem;

namespace {

/// Nearly every command waits for all the definitions.
constexpr unsigned loading_threads = 2;

/// For all of an answer's flags together. With more, their order could spell a text for it to read back.
constexpr std::size_t max_free_switches = 6;
constexpr std::size_t max_free_flag_bytes = 64;
constexpr std::size_t max_flag_bytes = 1024;

/// The definitions in a folder, which may itself be one language's folder.
std::vector<fs::path> definitions_in(const fs::path& folder) {
  if (fs::exists(folder / language_file_name)) return {folder / language_file_name};
  std::vector<fs::path> files;
  for (const fs::path& entry : list_folder(folder)) {
    if (is_yaml(entry)) {
      files.push_back(entry);
    } else if (fs::exists(entry / language_file_name)) {
      files.push_back(entry / language_file_name);
    }
  }
  return files;
}

bool lists(const std::vector<std::string>& names, const std::string& lowered) {
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& name) { return lowercase(name) == lowered; });
}

/// The last match, since later folders win.
template <typename Predicate>
const Language* find_last(const std::vector<Language>& languages, Predicate matches) {
  const auto found = std::find_if(languages.rbegin(), languages.rend(), matches);
  return found == languages.rend() ? nullptr : &*found;
}

PosixRegex whole(const Language& language, const char* key, const std::string& pattern) {
  try {
    return PosixRegex("^(" + pattern + ")$");
  } catch (const InputError&) {
    throw InputError({language.definition.string()},
                     quote(key) + " is not a POSIX extended regular expression");
  }
}

bool is_whole_match(const Language& language, const char* key, const std::string& pattern,
                    const std::string& flag) {
  return !pattern.empty() && printable(flag) == flag && whole(language, key, pattern).is_in(flag);
}

const Language::CodeFlag* find_code_flag(const Language& language, const std::string& flag) {
  for (const auto& one : language.code_flags) {
    if (!flag.empty() && is_whole_match(language, "code_flags", one.pattern, flag)) return &one;
  }
  return nullptr;
}

/// The most free flags that a free one can be cut into: three for `-pl0777`.
std::size_t switches_in(const Language& language, const std::string& flag) {
  const std::string sign = flag.find_first_of("-+") == 0 ? flag.substr(0, 1) : "";
  const std::string letters = flag.substr(sign.size());
  const PosixRegex free = whole(language, "flag_pattern", language.flag_pattern);
  std::vector<std::size_t> most(letters.size() + 1);  // For each length of its start; 0 if there is no cut.
  for (std::size_t start = 0; start < letters.size(); ++start) {
    if (start > 0 && most[start] == 0) continue;
    for (std::size_t end = start + 1; end <= letters.size(); ++end) {
      if (free.is_in(sign + letters.substr(start, end - start)))
        most[end] = std::max(most[end], most[start] + 1);
    }
  }
  return std::max<std::size_t>(most.back(), 1);
}

/// What the flag takes of an answer's free switches; nothing if it is not of the closed set.
std::optional<std::size_t> free_switches(const Language& language, std::string flag) {
  if (flag.size() > max_free_flag_bytes) return std::nullopt;
  if (find_code_flag(language, flag) != nullptr) {
    if (flag.size() <= 2) return 1;
    flag.pop_back();
  }
  if (!is_whole_match(language, "flag_pattern", language.flag_pattern, flag)) return std::nullopt;
  return switches_in(language, flag);
}

}  // namespace

bool Language::allows_flag(const std::string& flag) const {
  return flag.size() <= max_flag_bytes &&
         (is_whole_match(*this, "flag_pattern", flag_pattern, flag) ||
          is_whole_match(*this, "counted_flag_pattern", counted_flag_pattern, flag) ||
          find_code_flag(*this, flag) != nullptr);
}

bool Language::is_free_flag(const std::string& flag) const {
  return free_switches(*this, flag).value_or(max_free_switches + 1) <= max_free_switches;
}

std::vector<std::string> Language::counted_flags(const std::vector<std::string>& flags) const {
  std::vector<std::string> counted;
  std::size_t switches = 0;
  std::size_t bytes = 0;
  for (const std::string& flag : flags) {
    const auto own = switches < max_free_switches ? free_switches(*this, flag) : std::nullopt;
    if (own && switches + *own <= max_free_switches && bytes + flag.size() <= max_free_flag_bytes) {
      switches += *own;
      bytes += flag.size();
    } else if (allows_flag(flag)) {
      counted.push_back(flag);
    }
  }
  return counted;
}

std::vector<std::string> Language::flag_words(const std::vector<std::string>& flags) const {
  std::vector<std::string> words;
  for (const std::string& flag : flags) {
    const CodeFlag* code_flag = find_code_flag(*this, flag);
    if (code_flag == nullptr) {
      words.push_back(flag);
      continue;
    }
    if (flag.size() > 2) words.push_back(flag.substr(0, flag.size() - 1));
    words.insert(words.end(), code_flag->adds.begin(), code_flag->adds.end());
  }
  return words;
}

bool Language::reads(std::string_view other_encoding) const {
  const CodePage* page = is_declared(other_encoding) ? nullptr : find_code_page(other_encoding);
  if (page == nullptr || !page->runs_as_text) return true;
  // Any other page counts bytes that the language is never given.
  const CodePage* own = is_declared(encoding) ? nullptr : find_code_page(encoding);
  return own != nullptr && std::ranges::count(with_fallbacks(*own), page) > 0;
}

const Dialect& dialect_of(const Language* language) {
  static const Dialect usual;
  return language != nullptr ? language->dialect : usual;
}

Languages::Languages(const std::vector<fs::path>& extra_folders) {
  std::vector<fs::path> folders{data_folder() / "languages/count-only", data_folder() / "languages"};
  std::error_code unreadable;  // Such as another user's home, left in HOME by `su`.
  if (const fs::path own = config_folder(); fs::is_directory(own, unreadable)) {
    folders.push_back(own / "languages");
  }
  for (const fs::path& folder : extra_folders) {
    if (!fs::is_directory(folder)) throw InputError({folder.string()}, "not a folder of languages");
    folders.push_back(fs::canonical(folder));
  }
  for (const fs::path& folder : folders) {
    const std::vector<fs::path> files = definitions_in(folder);
    std::vector<Language> loaded(files.size());
    each_in_parallel(files.size(), loading_threads,
                     [&](std::size_t i) { loaded[i] = load_language(files[i], all_); });
    for (Language& language : loaded) {
      std::erase_if(all_, [&](const Language& earlier) { return earlier.id == language.id; });
      all_.push_back(std::move(language));
    }
  }
}

const Language* Languages::find(std::string_view name) const {
  const std::string lowered = lowercase(trim(name));
  if (const Language* by_id = find_last(all_, [&](const Language& one) { return one.id == lowered; })) {
    return by_id;
  }
  const Language* named = find_last(all_, [&](const Language& one) {
    return lowercase(one.name) == lowered || lists(one.aliases, lowered);
  });
  if (named == nullptr || named->tool) return named;
  const Language* newer = find_last(all_, [&](const Language& one) {
    return one.tool && one.dialect.older == named->id && lists(one.aliases, lowered);
  });
  return newer != nullptr ? newer : named;
}

const Language* Languages::for_file(const fs::path& file) const {
  if (!file.has_extension()) return nullptr;
  const std::string extension = lowercase(file.extension().native().substr(1));
  return find_last(all_, [&](const Language& one) { return lists(one.extensions, extension); });
}

}  // namespace caddie::inline language
