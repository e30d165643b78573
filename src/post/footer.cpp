#include "post/footer.hpp"

#include <algorithm>
#include <utility>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "convention/encoding.hpp"
#include "model/json.hpp"

namespace caddie::post {
namespace {

/// In one pass, so that what is put in is never taken for a placeholder.
std::string with_replaced(std::string_view text, const std::map<std::string, std::string>& replacements) {
  std::string result;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(
        replacements, [&](const auto& one) { return !one.first.empty() && text.starts_with(one.first); });
    result += found == replacements.end() ? text.substr(0, 1) : std::string_view(found->second);
    text.remove_prefix(found == replacements.end() ? 1 : found->first.size());
  }
  return result;
}

std::string literal_in(const PostStyle& style, const Value& value);

std::vector<std::string> literals_in(const PostStyle& style, const Value::List& values) {
  std::vector<std::string> parts;
  parts.reserve(values.size());
  for (const Value& value : values) parts.push_back(literal_in(style, value));
  return parts;
}

std::string literal_in(const PostStyle& style, const Value& value) {
  const auto as = [&](const std::string& kind, const std::string& inner) {
    const auto found = style.literals.find(kind);
    if (found == style.literals.end())
      throw Inexpressible("the footer cannot spell " + quote(to_json(value)));
    return with_replaced(found->second, {{"{value}", inner}});
  };
  if (const auto* text = value.get<std::string>()) return as("string", with_replaced(*text, style.escapes));
  if (value.as_double()) return as("number", to_json(value));
  if (const auto* items = value.get<Value::List>()) {
    const Value first = items->empty() ? Value() : items->front();
    const std::string kind = first.get<Value::List>() != nullptr   ? "lists"
                             : first.get<std::string>() != nullptr ? "strings"
                                                                   : "list";
    return as(style.literals.contains(kind) ? kind : "list",
              join(literals_in(style, *items), style.item_separator));
  }
  if (const auto* native = native_member(value))
    return as(native->first.substr(1), literal_in(style, native->second));
  return as(to_json(value), "");
}

std::string statement_for(const PostStyle& style, const PostStyle::Frame& frame, const std::string& statement,
                          const std::string& name, const FooterExample& example) {
  std::map<std::string, std::string> parts{
      {"{name}", name}, {"{label}", '"' + with_replaced(example.label, style.escapes) + '"'}};
  for (const auto& call : example.calls) {
    const bool is_first = &call == example.calls.data();
    auto arguments = literals_in(style, call);
    if (is_first && example.changed) {
      if (*example.changed >= call.size())
        throw Inexpressible("the footer cannot keep the argument that is changed");
      const auto* items = call[*example.changed].get<Value::List>();
      parts["{length}"] = std::to_string(items != nullptr ? items->size() : 0);
      parts["{argument}"] = std::exchange(arguments[*example.changed], "result");
    }
    parts["{arguments}"] = join(arguments, style.separator);
    parts["{call}"] = with_replaced(is_first ? frame.call : style.next_call, parts);
  }
  return with_replaced(statement, parts);
}

}  // namespace

PostStyle::Frame framed(const PostStyle& style, const PostStyle::Frame& frame, const std::string& statement,
                        const std::string& name, std::span<const FooterExample> examples) {
  std::vector<std::string> lines;
  for (const auto& example : examples) lines.push_back(statement_for(style, frame, statement, name, example));
  const std::map<std::string, std::string> parts{{"{name}", name}, {"{examples}", join(lines, "\n")}};
  return {with_replaced(frame.header, parts), with_replaced(frame.footer, parts)};
}

std::string unused_name(std::string_view code) {
  std::string name = "f";
  for (int number = 1; Regex("(?<![A-Za-z_])" + name + "\\b").find(code); ++number)
    name = "f" + std::to_string(number);
  return name;
}

}  // namespace caddie::post
