#include "corpus/declaration.hpp"

#include <algorithm>

#include "model/names.hpp"

namespace caddie::inline corpus {
namespace {

Value range_value(Range range) {
  return Value::List{range.min, range.max};
}

void declare_grid(const GridRules& rules, Value::Object& members) {
  members.emplace_back("symbols", rules.symbols);
  members.emplace_back("rows", range_value(rules.rows));
  members.emplace_back("columns", range_value(rules.columns));
  members.emplace_back("layout", name_of(rules.layout));
  if (rules.square) members.emplace_back("square", true);
  Value::Object counts;
  for (const auto& count : rules.counts)
    counts.emplace_back(std::string(1, count.symbol), range_value(count.range));
  if (!counts.empty()) members.emplace_back("counts", std::move(counts));
  if (rules.border_thickness > 0) {
    members.emplace_back("border", Value::Object{{"symbol", std::string(1, rules.border_symbol)},
                                                 {"thickness", rules.border_thickness}});
  }
}

void declare_precision(const Precision& precision, Value::Object& members) {
  if (const auto& places = precision.places)
    members.emplace_back("places", places->min == places->max ? places->min : range_value(*places));
  if (precision.figures) members.emplace_back("figures", *precision.figures);
  const bool is_rounded = precision.places || precision.figures;
  if (precision.absolute != precision.relative) {
    if (precision.absolute != arithmetic_error) members.emplace_back("absolute", precision.absolute);
    if (precision.relative != arithmetic_error) members.emplace_back("relative", precision.relative);
  } else if (!is_rounded || precision.absolute != arithmetic_error) {
    members.emplace_back("tolerance", precision.absolute);
  }
  Value::List written;
  for (const auto& [number, text] : precision.as_written) written.emplace_back(text);
  if (!written.empty()) members.emplace_back("as-written", std::move(written));
}

template <typename Held>
bool all_are(std::span<const Value> values) {
  return std::ranges::all_of(values, [](const Value& value) { return value.get<Held>() != nullptr; });
}

}  // namespace

Value::Object declaration(const Type& type) {
  Value::Object members{{"type", name_of(type.kind)}};
  if (type.min) members.emplace_back("min", *type.min);
  if (type.max) members.emplace_back("max", *type.max);
  if (type.length) members.emplace_back("length", range_value(*type.length));
  if (!type.alphabet.empty()) members.emplace_back("alphabet", type.alphabet);
  if (type.multiline) members.emplace_back("multiline", true);
  if (type.distinct) members.emplace_back("distinct", true);
  if (type.sorted) members.emplace_back("sorted", true);
  if (type.rectangular) members.emplace_back("rectangular", true);
  if (type.kind == Kind::list) members.emplace_back("of", declaration(type.item.at(0)));
  if (type.kind == Kind::grid) declare_grid(type.grid, members);
  if (!type.values.empty()) members.emplace_back("values", type.values);
  return members;
}

Value declarations(std::span<const Input> inputs) {
  Value::List items;
  for (const Input& input : inputs) {
    Value::Object members = declaration(input.type);
    members.emplace(members.begin(), "name", input.name);
    items.emplace_back(std::move(members));
  }
  return items;
}

Value declaration(const Comparison& comparison) {
  Value::Object members{{"mode", name_of(comparison.mode)}};
  if (comparison.mode == Comparison::Mode::floats) declare_precision(comparison.precision, members);
  if (comparison.mode == Comparison::Mode::distinct && !comparison.fixed.empty())
    members.emplace_back("fixed", Value::List(comparison.fixed.begin(), comparison.fixed.end()));
  if (comparison.mode == Comparison::Mode::truthy && !comparison.either_order)
    members.emplace_back("either-order", false);
  if (comparison.any_terms) members.emplace_back("any-terms", true);
  return members.size() == 1 ? members[0].second : members;
}

Type common_type(std::span<const Value> values) {
  if (values.empty()) return {.kind = Kind::any};
  if (all_are<bool>(values)) return {.kind = Kind::boolean};
  if (std::ranges::all_of(values, &Value::is_integer)) return {.kind = Kind::integer};
  if (std::ranges::all_of(values, [](const Value& value) { return value.as_double().has_value(); })) {
    return {.kind = Kind::floating};
  }
  if (all_are<std::string>(values)) {
    const auto has_lines = [](const Value& value) {
      return value.get<std::string>()->find('\n') != std::string::npos;
    };
    return {.kind = Kind::string, .multiline = std::ranges::any_of(values, has_lines)};
  }
  if (!all_are<Value::List>(values)) return {.kind = Kind::any};
  Values items;
  for (const Value& value : values) std::ranges::copy(*value.get<Value::List>(), std::back_inserter(items));
  return {.kind = Kind::list, .item = {common_type(items)}};
}

}  // namespace caddie::inline corpus
