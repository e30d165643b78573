#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "corpus/yaml.hpp"
#include "model/json.hpp"

namespace caddie::inline corpus {
namespace {

constexpr std::size_t longest_flow = 90;

/// yaml-cpp writes neither an indentation nor a chomping indicator, so only such text survives a block.
bool fits_literal(std::string_view text) {
  return text.ends_with('\n') && !text.ends_with("\n\n") && text[0] != ' ' && text[0] != '\n' &&
         printable(text, true) == text;
}

/// Whether every YAML reader, of version 1.1 too, takes the bare text for a string.
bool fits_plain(std::string_view text) {
  constexpr std::array keywords{"true", "false", "yes", "no", "on", "off", "y", "n", "null"};
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0 && printable(text) == text &&
         std::find(keywords.begin(), keywords.end(), lowercase(text)) == keywords.end();
}

void emit_string(YAML::Emitter& out, const std::string& text, bool in_flow) {
  if (!in_flow && fits_literal(text)) {
    // The emitter ends the block's last line itself.
    out << YAML::Literal << std::string(without_final_newline(text));
  } else if (fits_plain(text)) {
    out << text;
  } else {
    out << YAML::DoubleQuoted << text;
  }
}

bool fits_flow(const Value& value, std::size_t depth) {
  if (depth == 0) return false;
  const std::string json = to_json(value);
  if (json.size() > longest_flow || json.find("\\n") != std::string::npos) return false;
  // The maps of a list stand one to a line.
  const auto* items = value.get<Value::List>();
  return items == nullptr || items->empty() || items->front().get<Value::Object>() == nullptr;
}

void emit(YAML::Emitter& out, const Value& value, std::size_t depth, bool in_flow) {
  if (const auto* text = value.get<std::string>()) {
    emit_string(out, *text, in_flow);
  } else if (const auto* grid = value.get<Grid>()) {
    emit_string(out, render_grid(*grid), in_flow);
  } else if (const auto* items = value.get<Value::List>()) {
    in_flow = in_flow || fits_flow(value, depth);
    out << (in_flow || items->empty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
    for (const auto& item : *items) emit(out, item, depth + 1, in_flow);
    out << YAML::EndSeq;
  } else if (const auto* members = value.get<Value::Object>()) {
    in_flow = in_flow || fits_flow(value, depth);
    out << (in_flow || members->empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
    for (const auto& [key, member] : *members) {
      out << YAML::Key;
      emit_string(out, key, true);
      out << YAML::Value;
      emit(out, member, depth + 1, in_flow);
    }
    out << YAML::EndMap;
  } else if (value.is_null()) {
    out << YAML::Null;
  } else {
    out << to_json(value);
  }
}

}  // namespace

std::string to_yaml(const Value& value) {
  YAML::Emitter out;
  emit(out, value, 0, false);
  return std::string(out.c_str(), out.size()) + '\n';
}

}  // namespace caddie::inline corpus
