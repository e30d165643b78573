#include "answer/sidecar.hpp"

#include <fmt/core.h>

#include "corpus/yaml.hpp"

namespace caddie {
namespace fs = std::filesystem;

namespace {

const std::vector<std::string>& convention_keys() {
  static const std::vector<std::string> keys{"form", "entry", "curried", "via", "args", "result"};
  return keys;
}

template <typename Enum>
std::optional<Enum> read_name(const YamlNode& map, std::string_view key, const std::string& what) {
  const YamlNode* node = map.find(key);
  if (node == nullptr) return std::nullopt;
  return parse_name<Enum>(node->text(), what, node->where());
}

std::string read_text(const YamlNode& map, std::string_view key) {
  const YamlNode* node = map.find(key);
  return node == nullptr || node->form == YamlNode::Form::null ? "" : node->text();
}

/// YAML spells NaN and infinity with a dot, and drivers name them in an object.
Value read_own_value(const YamlNode& node) {
  const std::string word = node.plain ? lowercase(node.scalar) : "";
  if (word == ".nan") return Value::Object{{"$", "NaN"}};
  if (word == ".inf") return Value::Object{{"$", "Infinity"}};
  return node.value();
}

std::optional<Symbols> read_symbols(const YamlNode& map) {
  const YamlNode* node = map.find("symbols");
  if (node == nullptr) return std::nullopt;
  if (!node->is_map())
    node->fail(R"(symbols is a map from canonical values to your own, as {"#": 1, " ": 0})");
  Symbols symbols;
  for (std::size_t i = 0; i < node->keys.size(); ++i) {
    symbols.emplace_back(node->keys[i].scalar, read_own_value(node->items[i]));
  }
  return symbols;
}

std::vector<std::string> keys_of(Role role) {
  if (role == Role::text) return {"as", "input", "symbols", "json", "layout", "newline"};
  if (role == Role::lines) return {"as", "input", "symbols", "json", "layout"};
  if (role == Role::flat) return {"as", "input", "symbols", "json", "joined"};
  if (shape_of(role)) return {"as", "input", "symbols", "json"};
  if (role == Role::row || role == Role::column) return {"as", "input", "of", "base"};
  if (role == Role::value) return {"as", "input", "json"};
  return {"as", role == Role::constant ? "value" : "input"};
}

Argument read_argument(const YamlNode& node) {
  const YamlNode& role = node.is_map() ? node.at("as") : node;
  Argument argument{.role = parse_name<Role>(role.text(), "kind of argument", role.where())};
  if (node.is_map()) node.allow_keys(keys_of(argument.role));
  argument.input = read_text(node, "input");
  argument.symbols = read_symbols(node);
  argument.layout = read_name<Layout>(node, "layout", "layout");
  if (const auto* joined = node.find("joined")) argument.joined = joined->boolean();
  if (const auto* newline = node.find("newline")) argument.newline = newline->boolean();
  if (const auto* json = node.find("json")) argument.json = json->boolean();
  if (argument.role == Role::row || argument.role == Role::column) argument.of = node.at("of").text();
  if (const auto* base = node.find("base")) argument.base = static_cast<int>(base->integer({0, 1}));
  if (argument.role == Role::constant) argument.constant = node.at("value").value();
  return argument;
}

Reading read_reading(const YamlNode& node) {
  node.allow_keys({"from", "argument", "as", "symbols"});
  Reading reading{.from = read_name<Channel>(node, "from", "source of a result"),
                  .shape = read_name<Shape>(node, "as", "shape"),
                  .symbols = read_symbols(node)};
  if (const auto* argument = node.find("argument"))
    reading.argument = static_cast<int>(argument->integer({1, 100}));
  return reading;
}

/// A key that only one form has settles the form, and contradicts the other.
void settle_form(const YamlNode& root, Convention& convention) {
  const auto implies = [&](bool present, std::string_view key, Form form) {
    if (!present) return;
    if (convention.form.value_or(form) != form) {
      root.at(key).fail(fmt::format("this {} is for a {}, and the answer is a {}", key, name_of(form),
                                    name_of(convention.form.value_or(form))));
    }
    convention.form = form;
  };
  const auto from = convention.result.from;
  implies(convention.entry.has_value(), "entry", Form::function);
  implies(convention.curried == true, "curried", Form::function);
  implies(from == Channel::returned || from == Channel::argument, "result", Form::function);
  // A function's sidecar may repeat the default.
  implies(convention.via == Via::arguments || (convention.via && !convention.form), "via", Form::program);
}

Convention read_convention(const YamlNode& root) {
  Convention convention{.form = read_name<Form>(root, "form", "form"),
                        .via = read_name<Via>(root, "via", "way in")};
  if (root.find("entry") != nullptr) convention.entry = read_text(root, "entry");
  if (const auto* curried = root.find("curried")) {
    convention.curried = curried->is_list() || curried->boolean();
    for (const auto& group : curried->items)
      convention.groups.push_back(static_cast<int>(group.integer({0, 100})));
  }
  if (const auto* arguments = root.find("args")) {
    auto& list = convention.arguments.emplace();
    for (const auto& item : arguments->list()) list.push_back(read_argument(item));
  }
  if (const auto* result = root.find("result")) convention.result = read_reading(*result);
  settle_form(root, convention);
  return convention;
}

Value::Object argument_members(const Argument& argument) {
  Value::Object members{{"as", name_of(argument.role)}};
  if (!argument.input.empty()) members.emplace_back("input", argument.input);
  if (argument.symbols) members.emplace_back("symbols", *argument.symbols);
  if (argument.layout) members.emplace_back("layout", name_of(*argument.layout));
  if (argument.joined) members.emplace_back("joined", *argument.joined);
  if (argument.newline) members.emplace_back("newline", *argument.newline);
  if (argument.json) members.emplace_back("json", *argument.json);
  if (!argument.of.empty()) members.emplace_back("of", argument.of);
  if (argument.base) members.emplace_back("base", *argument.base);
  if (argument.role == Role::constant) members.emplace_back("value", argument.constant);
  return members;
}

void add_convention(const Convention& convention, Value::Object& members) {
  if (convention.form) members.emplace_back("form", name_of(*convention.form));
  if (convention.entry) members.emplace_back("entry", *convention.entry);
  if (!convention.groups.empty()) {
    members.emplace_back("curried", Value::List(convention.groups.begin(), convention.groups.end()));
  } else if (convention.curried) {
    members.emplace_back("curried", *convention.curried);
  }
  if (convention.via) members.emplace_back("via", name_of(*convention.via));
  if (convention.arguments) {
    Value::List arguments;
    for (const auto& argument : *convention.arguments) arguments.emplace_back(argument_members(argument));
    members.emplace_back("args", std::move(arguments));
  }
  const Reading& reading = convention.result;
  Value::Object result;
  if (reading.from) result.emplace_back("from", name_of(*reading.from));
  if (reading.argument) result.emplace_back("argument", *reading.argument);
  if (reading.shape) result.emplace_back("as", name_of(*reading.shape));
  if (reading.symbols && !reading.symbols->empty()) result.emplace_back("symbols", *reading.symbols);
  if (!result.empty()) members.emplace_back("result", std::move(result));
}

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
  const YamlNode root = load_yaml(file);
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

}  // namespace caddie
