#include "language/language_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/install.hpp"
#include "base/text.hpp"
#include "corpus/yaml.hpp"
#include "language/code_page.hpp"

namespace caddie::inline language {
namespace fs = std::filesystem;

namespace {

/// `~` is the home folder, and a relative path starts at the definition's folder.
fs::path resolve(const std::string& written, const fs::path& definition) {
  const char* home = std::getenv("HOME");
  const bool in_home = home != nullptr && (written == "~" || written.starts_with("~/"));
  return (definition.parent_path() / (in_home ? home + written.substr(1) : written)).lexically_normal();
}

bool is_program(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

/// PATH is never searched: what it finds is often a version manager's shim, which cannot run in the jail.
std::optional<fs::path> find_tool(const std::vector<std::string>& candidates, const fs::path& definition) {
  for (const std::string& candidate : candidates) {
    if (candidate.find('/') != std::string::npos) {
      if (fs::path path = resolve(candidate, definition); is_program(path)) return path;
      continue;
    }
    for (const char* folder : {"/usr/bin", "/bin", "/usr/local/bin"}) {
      if (fs::path path = fs::path(folder) / candidate; is_program(path)) return path;
    }
  }
  return std::nullopt;
}

/// Braces around anything but a lower-case word, or after `$`, belong to the command.
void check_placeholders(const YamlNode& node, const std::string& word) {
  const std::vector<std::string> known{"{tool}",   "{source}", "{folder}",      "{out}",
                                       "{memory}", "{flags}",  "{interpreter}", "{prepared}"};
  for (std::size_t open = word.find('{'); open != std::string::npos; open = word.find('{', open + 1)) {
    const std::size_t close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz", open + 1);
    if (close == std::string::npos || close == open + 1 || word[close] != '}') continue;
    if (open > 0 && word[open - 1] == '$') continue;
    const std::string placeholder = word.substr(open, close - open + 1);
    if (std::find(known.begin(), known.end(), placeholder) == known.end()) {
      node.fail("unknown placeholder " + quote(placeholder) + suggestion(placeholder, known));
    }
    if (placeholder == "{flags}" && word != placeholder) node.fail("{flags} must be a word by itself");
  }
}

CommandTemplate read_command(const YamlNode& root, std::string_view key, const fs::path& definition) {
  const YamlNode* node = root.find(key);
  if (node == nullptr) return {};
  if (!node->is_list() || node->items.empty()) {
    node->fail(quote(key) + R"( must be a list of words, such as ["{tool}", "{source}"])");
  }
  CommandTemplate command;
  for (const YamlNode& item : node->items) {
    if (item.is_map()) item.fail(R"(a placeholder needs quotes, as in "{source}")");
    check_placeholders(item, item.text());
    command.push_back(item.text().starts_with("~/") ? resolve(item.text(), definition).string()
                                                    : item.text());
  }
  if (!command.front().starts_with('/') && !command.front().starts_with('{')) {
    node->fail(R"(a command starts with "{tool}" or a full path, not )" + quote(command.front()));
  }
  return command;
}

std::vector<std::string> read_environment(const YamlNode& map, const fs::path& definition) {
  if (!map.is_map()) map.fail(R"("environment" must be a map from names to values)");
  std::vector<std::string> environment;
  for (std::size_t i = 0; i < map.keys.size(); ++i) {
    const std::string& value = map.items[i].text();
    check_placeholders(map.items[i], value);
    environment.push_back(map.keys[i].text() + "=" +
                          (value.starts_with("~/") ? resolve(value, definition).string() : value));
  }
  return environment;
}

std::string read_encoding(const YamlNode& node) {
  std::vector<std::string> known = encoding_names();
  known.emplace_back(declared_encoding);
  known.emplace_back(declared_or_bom_encoding);
  std::string encoding = lowercase(node.text());
  if (std::find(known.begin(), known.end(), encoding) == known.end()) {
    node.fail("unknown encoding " + quote(node.text()) + suggestion(encoding, known));
  }
  return encoding;
}

Language::CodeFlag read_code_flag(const YamlNode& node) {
  node.allow_keys({"pattern", "adds"});
  return {node.at("pattern").text(), texts_of(node, "adds")};
}

Language::OwnLink read_own_link(const YamlNode& node) {
  node.allow_keys({"sites", "data", "layout", "ignored_flags"});
  const YamlNode& layout = node.at("layout");
  if (layout.text() != "fields" && layout.text() != "code")
    layout.fail(R"("layout" must be "fields" or "code")");
  using enum Language::OwnLink::Layout;
  return {node.at("sites").texts(),
          {node.at("data").text(), node.at("data").where()},
          layout.text() == "fields" ? fields : code,
          text_or(node, "ignored_flags")};
}

void inherit_names(const std::vector<Language>& known, Language& language) {
  language.name = language.id;
  language.extensions = {language.id};
  for (const Language& replaced : known) {
    if (replaced.id != language.id) continue;
    language.name = replaced.name;
    language.aliases = replaced.aliases;
    language.extensions = replaced.extensions;
    language.links = replaced.links;
    language.encoding = replaced.encoding;
    language.keeps_final_newline = replaced.keeps_final_newline;
  }
}

void read_names(const YamlNode& root, Language& language) {
  language.name = text_or(root, "name", language.name);
  if (const YamlNode* aliases = root.find("aliases")) language.aliases = aliases->texts();
  if (const YamlNode* extensions = root.find("extensions")) language.extensions = extensions->texts();
  if (const YamlNode* links = root.find("links")) {
    language.links.clear();
    for (const YamlNode& link : links->list()) language.links.push_back(read_own_link(link));
  }
  if (const YamlNode* encoding = root.find("encoding")) language.encoding = read_encoding(*encoding);
  if (const YamlNode* keeps = root.find("keeps_final_newline"))
    language.keeps_final_newline = keeps->boolean();
  for (std::string& extension : language.extensions) {
    if (extension.starts_with('.')) extension.erase(0, 1);
  }
  const std::string extension = language.extensions.empty() ? language.id : language.extensions.front();
  language.source_name = text_or(root, "source_name", "answer." + extension);
  if (language.source_name.find('/') != std::string::npos) root.fail(R"("source_name" cannot hold a "/")");
}

/// Gives whether the copy is there.
bool locate_interpreter(const YamlNode& node, Language& language) {
  node.allow_keys({"project", "commit", "has"});
  const fs::path folder = interpreters_folder() / language.id;
  language.interpreter = {node.at("project").text(), node.at("commit").text(), folder};
  language.install = fmt::format("put a copy of {} in {}; the commit or release that was tested is {}{}",
                                 node.at("project").text(), folder.native(), node.at("commit").text(),
                                 language.install.empty() ? "" : ", and it needs: " + language.install);
  std::error_code absent;
  if (!fs::exists(folder / node.at("has").text(), absent) || folder.is_relative()) return false;
  // It may be a link to a clone elsewhere, which a jail could not follow.
  language.readable.push_back(language.interpreter->folder = fs::canonical(folder));
  return true;
}

/// A toolchain with a part missing counts as not installed, or its failures would be blamed on answers.
void locate_toolchain(const YamlNode& root, Language& language) {
  const auto show = [&](const std::string& written) {
    std::error_code absent;
    fs::path path = resolve(written, language.definition);
    if (!fs::exists(path, absent)) return false;
    language.readable.push_back(std::move(path));
    return true;
  };
  const YamlNode* interpreter = root.find("interpreter");
  if (interpreter != nullptr && !locate_interpreter(*interpreter, language)) return;
  for (const std::string& written : texts_of(root, "readable_if_present")) show(written);
  const std::vector<std::string> needed = texts_of(root, "readable");
  if (!std::all_of(needed.begin(), needed.end(), show)) return;
  // Without its driver, a function would be judged as a program that prints nothing.
  if (!language.driver.empty() && language.driver[0].starts_with('/') && !is_program(language.driver[0]))
    return;

  language.tool = find_tool(texts_of(root, "tool"), language.definition);
  if (!language.tool) return;
  const std::string& tool = language.tool->native();
  const auto holds_tool = [&](const fs::path& folder) { return tool.starts_with((folder / "").native()); };
  if (!holds_tool("/usr") && !holds_tool("/bin") &&
      std::none_of(language.readable.begin(), language.readable.end(), holds_tool)) {
    show(tool);
  }
}

void read_toolchain(const YamlNode& root, Language& language) {
  const fs::path& file = language.definition;
  language.version = read_command(root, "version", file);
  language.prepare = read_command(root, "prepare", file);
  language.compile = read_command(root, "compile", file);
  language.check = read_command(root, "check", file);
  language.run = read_command(root, "run", file);
  language.warm = read_command(root, "warm", file);
  language.driver = read_command(root, "driver", file);
  language.harness = read_command(root, "harness", file);
  if (!language.harness.empty() && language.driver.empty()) root.fail(R"("harness" needs a "driver")");
  if ((root.find("tool") == nullptr) != language.run.empty()) {
    root.fail(R"(a language needs both "tool" and "run", or neither if it is only counted)");
  }
  locate_toolchain(root, language);
  if (const YamlNode* environment = root.find("environment")) {
    language.environment = read_environment(*environment, file);
  }
}

void add_own_files(const fs::path& folder, Language& language) {
  for (const fs::path& entry : list_folder(folder)) {
    const std::string ending = '/' + entry.filename().native();
    const auto is_namesake = [&](const fs::path& own) { return own.native().ends_with(ending); };
    if (entry.filename() != language_file_name && fs::is_regular_file(entry) &&
        std::none_of(language.own_files.begin(), language.own_files.end(), is_namesake))
      language.own_files.push_back(entry);
  }
}

}  // namespace

Language load_language(const fs::path& file, const std::vector<Language>& known) {
  const YamlNode root = load_yaml(file);
  root.allow_keys({"format",
                   "name",
                   "aliases",
                   "extensions",
                   "links",
                   "encoding",
                   "keeps_final_newline",
                   "install",
                   "tool",
                   "readable",
                   "readable_if_present",
                   "environment",
                   "source_name",
                   "version",
                   "compile",
                   "run",
                   "warm",
                   "driver",
                   "harness",
                   "prepare",
                   "interpreter",
                   "conda_packages",
                   "debian_packages",
                   "includes",
                   "program_sign",
                   "unconfined_flags",
                   "function_hints",
                   "integer_bits",
                   "out_of_memory",
                   "flag_pattern",
                   "counted_flag_pattern",
                   "code_flags",
                   "check",
                   "dialect"});
  const bool has_folder = file.filename() == language_file_name;

  Language language;
  language.definition = file;
  language.id = lowercase((has_folder ? file.parent_path().filename() : file.stem()).native());
  inherit_names(known, language);
  read_names(root, language);
  language.install = text_or(root, "install");
  read_toolchain(root, language);
  language.function_hints = texts_of(root, "function_hints");
  language.out_of_memory = texts_of(root, "out_of_memory");
  language.flag_pattern = join(texts_of(root, "flag_pattern"), "|");
  language.counted_flag_pattern = join(texts_of(root, "counted_flag_pattern"), "|");
  if (const YamlNode* flags = root.find("code_flags")) {
    for (const YamlNode& flag : flags->list()) language.code_flags.push_back(read_code_flag(flag));
  }
  if (const YamlNode* dialect = root.find("dialect")) language.dialect = read_dialect(*dialect);
  if (const YamlNode* bits = root.find("integer_bits")) {
    if (const auto count = bits->integer({0, 1024})) language.dialect.integer_bits = static_cast<int>(count);
  }
  if (const YamlNode* flags = root.find("unconfined_flags")) {
    if (!flags->is_map()) flags->fail(R"("unconfined_flags" must be a map from flags to reasons)");
    for (std::size_t i = 0; i < flags->keys.size(); ++i)
      language.unconfined_flags[flags->keys[i].text()] = flags->items[i].text();
  }
  language.program_sign = text_or(root, "program_sign");
  if (has_folder) add_own_files(file.parent_path(), language);
  if (const YamlNode* includes = root.find("includes")) {
    for (const std::string& name : includes->texts()) {
      const fs::path folder = data_folder() / "languages" / name;
      if (!fs::is_directory(folder)) includes->fail("no shipped folder is named " + quote(name));
      add_own_files(folder, language);
    }
  }
  return language;
}

}  // namespace caddie::inline language
