#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/value.hpp"

namespace caddie::inline corpus {

inline constexpr std::size_t max_yaml_bytes = 256 * mebibyte;
inline constexpr std::size_t max_settings_bytes = 4 * mebibyte;
inline constexpr std::size_t max_yaml_depth = 64;

/// A YAML node that knows where it stands. Each accessor throws InputError, with that place, if the node is
/// not what is asked for.
struct YamlNode {
  enum class Form { null, scalar, list, map };

  Form form = Form::null;
  std::string scalar;
  bool plain = false;           ///< Unquoted, so it may be a number or a boolean.
  bool literal = false;         ///< A block, whose text starts on the next line.
  std::vector<YamlNode> items;  ///< A list's items, or a map's values.
  std::vector<YamlNode> keys;   ///< A map's keys, all scalars and none twice.
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;  ///< From 0.

  Location where() const { return {file ? *file : "", line}; }
  [[noreturn]] void fail(const std::string& message) const;

  bool is_map() const { return form == Form::map; }
  bool is_list() const { return form == Form::list; }

  /// Checks that this is a map, or empty, with no key but these.
  void allow_keys(const std::vector<std::string>& known) const;
  /// All that `allow_keys` would object to.
  std::vector<InputError> key_faults(const std::vector<std::string>& known) const;
  /// A map's value, or null. Keys match in any letter case.
  const YamlNode* find(std::string_view key) const;
  const YamlNode& at(std::string_view key) const;

  const std::vector<YamlNode>& list() const;
  const std::string& text() const;
  /// A list of scalars, or a single one.
  std::vector<std::string> texts() const;
  bool boolean() const;
  std::int64_t integer(Range allowed) const;
  double number() const;
  /// Typed by YAML 1.2's core schema.
  Value value() const;
};

inline std::string text_or(const YamlNode& map, std::string_view key, const std::string& fallback = {}) {
  const YamlNode* node = map.find(key);
  return node != nullptr ? node->text() : fallback;
}

/// None if the key is absent.
inline std::vector<std::string> texts_of(const YamlNode& map, std::string_view key) {
  const YamlNode* node = map.find(key);
  return node != nullptr ? node->texts() : std::vector<std::string>{};
}

/// Receives one item of a long list, which is then dropped from the tree.
using YamlItemSink = std::function<void(const YamlNode& item)>;

/// Reads one document, and applies its merge keys. If `sink` is given, it takes the items of the top-level
/// key `streamed_key`. Throws InputError for bad syntax, a repeated key, deep nesting or aliases that blow
/// up.
YamlNode parse_yaml(std::string_view text, const std::string& file, std::string_view streamed_key = {},
                    const YamlItemSink& sink = {});

/// The same by yaml-cpp alone, which `parse_yaml` spares the work if it can.
YamlNode parse_any_yaml(std::string_view text, const std::string& file, std::string_view streamed_key = {},
                        const YamlItemSink& sink = {});

/// Reads a file of settings, and checks its optional `format` key.
YamlNode load_yaml(const std::filesystem::path& file);

/// Throws unless the map's `format` is absent or one that this version reads.
void check_format(const YamlNode& root);

/// A block-style document that reads back as exactly `value`. Text of several lines is a literal block where
/// that is exact, and a short list or map of scalars stands on one line.
std::string to_yaml(const Value& value);

}  // namespace caddie::inline corpus
