#include "answer/convention_yaml.hpp"

#include <fmt/core.h>

#include "answer/yaml_fields.hpp"
#include "convention/encoding.hpp"

namespace caddie::inline answer {
namespace {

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

std::optional<std::string> read_separator(const YamlNode& map) {
  return map.find("separator") != nullptr ? std::optional(read_text(map, "separator")) : std::nullopt;
}

std::optional<int> read_base(const YamlNode& map) {
  const auto* base = map.find("base");
  return base != nullptr ? std::optional(static_cast<int>(base->integer({0, 1}))) : std::nullopt;
}

std::vector<std::string> keys_of(const Encoding& encoding) {
  std::vector<std::string> keys{"as", "via", "newline"};
  if (encoding.gives != Encoding::Gives::constant) keys.emplace_back("input");
  if (encoding.gives == Encoding::Gives::input) keys.insert(keys.end(), {"json", "separator", "spread"});
  keys.insert(keys.end(), encoding.options.begin(), encoding.options.end());
  return keys;
}

Argument read_argument(const YamlNode& node) {
  const YamlNode& key = node.is_map() ? node.at("as") : node;
  const Encoding& encoding = encoding_named(key.text(), key.where());
  if (node.is_map()) node.allow_keys(keys_of(encoding));
  Argument argument{.as = encoding.key,
                    .symbols = read_symbols(node),
                    .layout = read_name<Layout>(node, "layout", "layout"),
                    .separator = read_separator(node),
                    .via = read_name<Via>(node, "via", "way in"),
                    .base = read_base(node)};
  if (const auto* input = node.find("input");
      input != nullptr && (input->is_list() || !read_text(node, "input").empty()))
    argument.inputs = input->texts();
  if (const auto* joined = node.find("joined")) argument.joined = joined->boolean();
  if (const auto* newline = node.find("newline")) argument.newline = newline->boolean();
  if (const auto* json = node.find("json")) argument.json = json->boolean();
  if (const auto* spread = node.find("spread")) argument.spread = spread->boolean();
  if (encoding.gives == Encoding::Gives::position) argument.of = node.at("of").text();
  if (encoding.key == "constant") argument.constant = node.at("value").value();
  return argument;
}

Reading read_reading(const YamlNode& node) {
  node.allow_keys({"from", "argument", "as", "symbols", "by", "separator", "preamble"});
  Reading reading{.from = read_name<Channel>(node, "from", "source of a result"),
                  .symbols = read_symbols(node),
                  .by = read_name<Sense>(node, "by", "way to tell outcomes apart"),
                  .separator = read_separator(node)};
  if (const auto* key = node.find("as")) reading.as = encoding_named(key->text(), key->where()).key;
  if (const auto* preamble = node.find("preamble")) reading.preamble = preamble->boolean();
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
  implies(convention.types.has_value(), "types", Form::function);
  implies(convention.curried == true, "curried", Form::function);
  implies(from == Channel::returned || from == Channel::argument, "result", Form::function);
  // A function's sidecar may repeat the default.
  implies(convention.via == Via::arguments || (convention.via && !convention.form), "via", Form::program);
}

Value::Object argument_members(const Argument& argument) {
  Value::Object members{{"as", argument.as}};
  const Value::List inputs(argument.inputs.begin(), argument.inputs.end());
  if (!inputs.empty()) members.emplace_back("input", inputs.size() == 1 ? inputs[0] : Value(inputs));
  if (argument.symbols) members.emplace_back("symbols", *argument.symbols);
  if (argument.layout) members.emplace_back("layout", name_of(*argument.layout));
  if (argument.joined) members.emplace_back("joined", *argument.joined);
  if (argument.newline) members.emplace_back("newline", *argument.newline);
  if (argument.json) members.emplace_back("json", *argument.json);
  if (argument.separator) members.emplace_back("separator", *argument.separator);
  if (argument.spread) members.emplace_back("spread", true);
  if (argument.via) members.emplace_back("via", name_of(*argument.via));
  if (!argument.of.empty()) members.emplace_back("of", argument.of);
  if (argument.base) members.emplace_back("base", *argument.base);
  if (argument.as == "constant") members.emplace_back("value", argument.constant);
  return members;
}

}  // namespace

const std::vector<std::string>& convention_keys() {
  static const std::vector<std::string> keys{"form", "entry",  "types", "curried", "via",
                                             "args", "result", "terms", "base"};
  return keys;
}

Convention read_convention(const YamlNode& root) {
  Convention convention{.form = read_name<Form>(root, "form", "form"),
                        .via = read_name<Via>(root, "via", "way in"),
                        .terms = read_name<Terms>(root, "terms", "kind of terms"),
                        .base = read_base(root)};
  if (root.find("entry") != nullptr) convention.entry = read_text(root, "entry");
  if (root.find("types") != nullptr) convention.types = read_text(root, "types");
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

void add_convention(const Convention& convention, Value::Object& members) {
  if (convention.form) members.emplace_back("form", name_of(*convention.form));
  if (convention.entry) members.emplace_back("entry", *convention.entry);
  if (convention.types) members.emplace_back("types", *convention.types);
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
  if (reading.as) result.emplace_back("as", *reading.as);
  if (reading.by) result.emplace_back("by", name_of(*reading.by));
  if (reading.separator) result.emplace_back("separator", *reading.separator);
  if (reading.preamble) result.emplace_back("preamble", true);
  if (reading.symbols && !reading.symbols->empty()) result.emplace_back("symbols", *reading.symbols);
  if (!result.empty()) members.emplace_back("result", std::move(result));
  if (convention.terms) members.emplace_back("terms", name_of(*convention.terms));
  if (convention.base) members.emplace_back("base", *convention.base);
}

}  // namespace caddie::inline answer
