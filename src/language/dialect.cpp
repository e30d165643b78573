#include "language/dialect.hpp"

#include <fmt/core.h>

#include "base/regex.hpp"
#include "corpus/yaml.hpp"
#include "model/names.hpp"

namespace caddie::inline language {
namespace {

std::string read_pattern(const YamlNode& node) {
  try {
    const PosixRegex checked(node.text());
  } catch (const InputError& error) {
    node.fail(error.message());
  }
  return node.text();
}

Dialect::ListLiteral read_list_literal(const YamlNode& node) {
  const auto parts = node.texts();
  if (parts.size() != 3) node.fail(R"(a list literal is its start, separator and end, as ["{", ",", "}"])");
  return {parts[0], parts[1], parts[2]};
}

Dialect::ImpliedFlags read_implied_flags(const YamlNode& node) {
  node.allow_keys({"sign", "flags", "means"});
  return {read_pattern(node.at("sign")), node.at("flags").texts(), text_or(node, "means")};
}

std::vector<Dialect::Expression> read_expressions(const YamlNode& node) {
  if (!node.is_list()) return {{node.text(), node.where()}};
  std::vector<Dialect::Expression> all;
  all.reserve(node.items.size());
  for (const auto& item : node.items) all.push_back({item.text(), item.where()});
  return all;
}

std::vector<Dialect::CauseSign> read_causes(const YamlNode& node) {
  node.allow_keys({"stack", "numbers", "name"});
  std::vector<Dialect::CauseSign> signs;
  for (std::size_t i = 0; i < node.keys.size(); ++i) {
    const auto cause = parse_name<Cause>(node.keys[i].text(), "cause");
    for (auto& report : read_expressions(node.items[i])) signs.push_back({cause, std::move(report)});
  }
  return signs;
}

}  // namespace

Regex Dialect::Expression::compiled(std::string_view before, std::string_view after) const try {
  return Regex(fmt::format("{}(?:{}){}", before, text, after));
} catch (const InputError&) {
  throw InputError(where, quote(text) + " is not a regular expression");
}

Dialect read_dialect(const YamlNode& node) {
  node.allow_keys({"reads_argv",
                   "prefers_argv",
                   "starts_slowly",
                   "numbers_are_text",
                   "usual_encodings",
                   "native_types",
                   "list_literals",
                   "minus",
                   "falsy",
                   "truthy",
                   "changes_often",
                   "wraps_at_a_byte",
                   "echo",
                   "comment",
                   "function_start",
                   "causes",
                   "shims",
                   "same_as",
                   "wraps_numbers",
                   "own_errors",
                   "unbuffered",
                   "implied_flags",
                   "older",
                   "older_signs"});
  Dialect dialect;
  if (const auto* found = node.find("reads_argv")) dialect.reads_argv = found->boolean();
  if (const auto* found = node.find("prefers_argv")) dialect.prefers_argv = found->boolean();
  if (const auto* found = node.find("starts_slowly")) dialect.starts_slowly = found->boolean();
  if (const auto* found = node.find("numbers_are_text")) dialect.numbers_are_text = found->boolean();
  if (const auto* found = node.find("usual_encodings")) dialect.usual_encodings = found->texts();
  if (const auto* found = node.find("native_types")) dialect.native_types = found->texts();
  if (const auto* found = node.find("minus")) dialect.minus = found->text();
  if (const auto* found = node.find("falsy")) dialect.falsy = found->texts();
  if (const auto* found = node.find("truthy")) dialect.truthy = found->texts();
  if (const auto* found = node.find("changes_often")) dialect.changes_often = found->boolean();
  if (const auto* found = node.find("wraps_at_a_byte"); found != nullptr && found->boolean())
    dialect.integer_bits = 8;
  if (const auto* found = node.find("wraps_numbers")) dialect.wraps_numbers = found->boolean();
  if (const auto* found = node.find("same_as")) dialect.same_as = read_expressions(*found);
  if (const auto* found = node.find("shims")) {
    if (!found->is_map()) found->fail(R"("shims" must be a map from names to phrases)");
    for (std::size_t i = 0; i < found->keys.size(); ++i)
      dialect.shims[found->keys[i].text()] = found->items[i].text();
  }
  if (const auto* found = node.find("echo")) dialect.echo = read_pattern(*found);
  if (const auto* found = node.find("comment")) dialect.comment = found->text();
  if (const auto* found = node.find("function_start"))
    dialect.function_start = {found->text(), found->where()};
  if (const auto* found = node.find("causes")) dialect.causes = read_causes(*found);
  for (const auto& part : texts_of(node, "own_errors"))
    dialect.causes.push_back({Cause::name, {".*\\Q" + part + "\\E", node.where()}});
  if (const auto* found = node.find("unbuffered")) dialect.unbuffered = found->texts();
  if (const auto* found = node.find("older")) dialect.older = found->text();
  if (const auto* found = node.find("older_signs")) dialect.older_signs = found->texts();
  if (const auto* found = node.find("list_literals")) {
    for (const auto& item : found->list()) dialect.list_literals.push_back(read_list_literal(item));
  }
  if (const auto* found = node.find("implied_flags")) {
    for (const auto& item : found->list()) dialect.implied_flags.push_back(read_implied_flags(item));
  }
  return dialect;
}

}  // namespace caddie::inline language
