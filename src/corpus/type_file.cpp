#include "corpus/type_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/names.hpp"

namespace caddie::inline corpus {
namespace {

constexpr std::int64_t max_length = 100'000'000;

bool read_switch(const YamlNode& map, std::string_view key) {
  const YamlNode* node = map.find(key);
  return node != nullptr && node->boolean();
}

char read_grid_symbol(const YamlNode& node, const GridRules& rules) {
  const char symbol = read_symbol(node);
  if (rules.symbols.find(symbol) == std::string::npos) {
    node.fail(fmt::format("{} is not one of the symbols {}", quote(node.scalar), quote(rules.symbols)));
  }
  return symbol;
}

GridRules read_grid_rules(const YamlNode& node) {
  GridRules rules;
  const YamlNode& symbols = node.at("symbols");
  rules.symbols = join(symbols.texts(), "");
  if (rules.symbols.empty()) symbols.fail("a grid needs at least one symbol");
  for (const char symbol : rules.symbols) {
    if (symbol < ' ' || symbol > '~') symbols.fail("a grid's symbols are printable ASCII characters");
    if (rules.symbols.find(symbol) != rules.symbols.rfind(symbol)) symbols.fail("a symbol is listed twice");
  }
  if (const auto* rows = node.find("rows")) rules.rows = read_range(*rows, {1, max_grid_side});
  if (const auto* columns = node.find("columns")) rules.columns = read_range(*columns, {1, max_grid_side});
  rules.square = read_switch(node, "square");
  if (const auto* counts = node.find("counts")) {
    if (!counts->is_map()) counts->fail("counts is a map from symbols to ranges, as {O: 1}");
    for (std::size_t i = 0; i < counts->keys.size(); ++i) {
      rules.counts.push_back(
          {read_grid_symbol(counts->keys[i], rules), read_range(counts->items[i], {0, max_length})});
    }
  }
  if (const auto* border = node.find("border")) {
    border->allow_keys({"symbol", "thickness"});
    rules.border_symbol = read_grid_symbol(border->at("symbol"), rules);
    const auto* thickness = border->find("thickness");
    rules.border_thickness = thickness != nullptr ? static_cast<int>(thickness->integer({1, 100})) : 1;
  }
  if (const auto* layout = node.find("layout")) {
    rules.layout = parse_name<Layout>(layout->text(), "layout", layout->where());
    if (rules.layout != Layout::compact && rules.symbols.find(' ') != std::string::npos) {
      layout->fail("a space cannot be a symbol where spaces part the cells");
    }
  }
  return rules;
}

std::vector<std::string> keys_of(Kind kind) {
  switch (kind) {
    case Kind::integer:
    case Kind::floating:
    case Kind::fraction:
      return {"type", "values", "min", "max"};
    case Kind::string:
      return {"type", "values", "length", "alphabet", "multiline"};
    case Kind::list:
      return {"type", "values", "length", "of", "distinct", "sorted", "rectangular"};
    case Kind::grid:
      return {"type", "symbols", "counts", "rows", "columns", "square", "border", "layout"};
    case Kind::boolean:
    case Kind::any:
      break;
  }
  return {"type", "values"};
}

Value typed_value(const YamlNode& node, const Type& type) {
  if (type.kind == Kind::string) return node.text();
  if (type.kind == Kind::grid) return node.is_list() ? join(node.texts(), "\n") : node.text();
  if (type.kind != Kind::list || !node.is_list()) return node.value();
  Value::List items;
  items.reserve(node.items.size());
  for (const auto& item : node.items) items.push_back(typed_value(item, type.item.at(0)));
  return items;
}

void check_list(const YamlNode& node, const Type& type) {
  const Kind item = type.item.at(0).kind;
  if (type.sorted && !is_number(type.item[0]) && item != Kind::string) {
    node.at("sorted").fail("only numbers and strings can be sorted");
  }
  if (type.rectangular && item != Kind::list && item != Kind::string) {
    node.at("rectangular").fail("only a list of lists or strings can be rectangular");
  }
}

}  // namespace

Range read_range(const YamlNode& node, Range allowed) {
  if (!node.is_list()) return {node.integer(allowed), node.integer(allowed)};
  if (node.items.size() != 2) node.fail("a range is [least, most], or one number");
  const Range range{node.items[0].integer(allowed), node.items[1].integer(allowed)};
  if (range.min > range.max) node.fail("the range is empty: its first number is above its second");
  return range;
}

char read_symbol(const YamlNode& node) {
  if (node.text().size() != 1) node.fail(fmt::format("{} is not one ASCII character", quote(node.scalar)));
  return node.scalar[0];
}

Value read_typed_value(const YamlNode& node, const Type& type) {
  return conform(typed_value(node, type), type, node.where());
}

Type read_type(const YamlNode& node, bool is_input) {
  const YamlNode& name = node.is_map() ? node.at("type") : node;
  Type type{.kind = parse_name<Kind>(name.text(), "type", name.where())};
  if (node.is_map()) {
    auto known = keys_of(type.kind);
    if (is_input) known.emplace_back("name");
    node.allow_keys(known);
  }
  const Type unbounded = type;
  if (const auto* min = node.find("min")) type.min = read_typed_value(*min, unbounded);
  if (const auto* max = node.find("max")) type.max = read_typed_value(*max, unbounded);
  if (type.min && type.max && compare_numbers(*type.min, *type.max) > 0)
    node.at("min").fail("min is above max");
  if (const auto* length = node.find("length")) type.length = read_range(*length, {0, max_length});
  if (const auto* alphabet = node.find("alphabet")) type.alphabet = join(alphabet->texts(), "");
  type.multiline = read_switch(node, "multiline") || type.alphabet.find('\n') != std::string::npos;
  type.distinct = read_switch(node, "distinct");
  type.sorted = read_switch(node, "sorted");
  type.rectangular = read_switch(node, "rectangular");
  if (type.kind == Kind::grid) type.grid = read_grid_rules(node);
  if (type.kind == Kind::list) {
    const auto* item = node.find("of");
    type.item.push_back(item != nullptr ? read_type(*item) : Type{.kind = Kind::any});
    check_list(node, type);
  }
  if (const auto* values = node.find("values")) {
    const Type unlisted = type;
    for (const auto& item : values->list()) {
      Value value = read_typed_value(item, unlisted);
      if (std::count(type.values.begin(), type.values.end(), value) > 0) item.fail("a value is listed twice");
      type.values.push_back(std::move(value));
    }
  }
  return type;
}

}  // namespace caddie::inline corpus
