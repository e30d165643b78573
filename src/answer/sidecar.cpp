#include "answer/sidecar.hpp"

#include "answer/convention_yaml.hpp"
#include "answer/yaml_fields.hpp"

namespace caddie::inline answer {
namespace fs = std::filesystem;

namespace {

/// The text of a block map without the lines of the convention's keys.
std::string without_convention(std::string_view text, const YamlNode& root) {
  const auto& keys = convention_keys();
  std::string kept;
  bool dropping = false;
  std::size_t next_key = 0;
  int number = 0;
  for (const auto line : split_lines(text)) {
    if (++number; next_key < root.keys.size() && root.keys[next_key].line == number) {
      dropping = std::count(keys.begin(), keys.end(), lowercase(root.keys[next_key++].scalar)) > 0;
    }
    if ((!dropping || trim(line).starts_with('#')) && trim_end(line) != "...")
      kept.append(line).push_back('\n');
  }
  return kept;
}

}  // namespace

fs::path sidecar_path(const fs::path& answer) {
  return answer.native() + ".yaml";
}

Sidecar load_sidecar(const fs::path& file) {
  return read_sidecar(load_yaml(file));
}

Sidecar read_sidecar(const YamlNode& root) {
  std::vector<std::string> keys{"format",   "language", "author", "expect", "flags",
                                "encoding", "verbatim", "header", "footer"};
  keys.insert(keys.end(), convention_keys().begin(), convention_keys().end());
  root.allow_keys(keys);
  Sidecar sidecar{.language = read_text(root, "language"),
                  .author = read_text(root, "author"),
                  .expect = read_name<Verdict>(root, "expect", "verdict"),
                  .encoding = read_text(root, "encoding"),
                  .convention = read_convention(root),
                  .header = read_text(root, "header"),
                  .footer = read_text(root, "footer")};
  if (const auto* flags = root.find("flags")) {
    const auto words = split_words(flags->scalar);
    sidecar.flags =
        flags->is_list() || flags->is_map() ? flags->texts() : Spellings(words.begin(), words.end());
  }
  if (const auto* verbatim = root.find("verbatim")) sidecar.verbatim = verbatim->boolean();
  return sidecar;
}

std::string render_sidecar(const Sidecar& sidecar) {
  Value::Object members;
  const auto add_text = [&](const char* key, const std::string& text) {
    if (!text.empty()) members.emplace_back(key, text);
  };
  add_text("language", sidecar.language);
  add_text("author", sidecar.author);
  if (sidecar.expect) add_text("expect", name_of(*sidecar.expect));
  if (!sidecar.flags.empty())
    members.emplace_back("flags", Value::List(sidecar.flags.begin(), sidecar.flags.end()));
  add_text("encoding", sidecar.encoding);
  if (sidecar.verbatim) members.emplace_back("verbatim", true);
  add_convention(sidecar.convention, members);
  add_text("header", sidecar.header);
  add_text("footer", sidecar.footer);
  return members.empty() ? "" : to_yaml(std::move(members));
}

void save_convention(const fs::path& answer, const Convention& convention) {
  const fs::path file = sidecar_path(answer);
  const std::string old_text = fs::exists(file) ? read_file(file, max_settings_bytes) : "";
  const YamlNode root = parse_yaml(old_text, file);
  if (root.is_map() && (root.keys.empty() || root.keys[0].column > 0)) {
    // A flow map or an indented one cannot take lines at its end.
    Sidecar sidecar = load_sidecar(file);
    sidecar.convention = convention;
    write_file(file, render_sidecar(sidecar));
    return;
  }
  const std::string added = render_sidecar({.convention = convention});
  const bool uses_crlf = old_text.find("\r\n") != std::string::npos;
  write_file(file,
             without_convention(old_text, root) + (uses_crlf ? replace_all(added, "\n", "\r\n") : added));
}

}  // namespace caddie::inline answer
