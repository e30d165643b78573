#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/yaml.hpp"

namespace caddie::inline corpus {

/// The text of a YAML file, for edits that leave the rest of it alone. Offsets are those before any edit.
class YamlText {
 public:
  explicit YamlText(std::string text);

  const std::string& text() const { return text_; }
  std::size_t offset_of(const YamlNode& node) const { return line_start(node.line) + node.column; }
  /// Lines count from 1. One past the last starts at the end of the text.
  std::size_t line_start(int line) const;
  int line_count() const { return static_cast<int>(line_starts_.size()); }

  /// Whether a list or map is written in brackets.
  bool is_flow(const YamlNode& node) const;
  /// Adds a last item or member to one that is.
  void add_to_flow(const YamlNode& node, const std::string& entry);

  /// Where the block ends whose entries stand in `column`, whose last entry starts on line `last`, and which
  /// something else follows on line `next`. Comments and blank lines before that line are not part of it.
  std::size_t end_of_block(int column, int last, int next) const;

  /// Newlines in `with` become the file's own line ends.
  void replace(std::size_t offset, std::size_t length, std::string_view with);
  void insert(std::size_t offset, std::string_view with) { replace(offset, 0, with); }

  std::string edited() const;

 private:
  struct Edit {
    std::size_t offset;
    std::size_t length;
    std::string with;
  };

  std::string text_;
  std::vector<std::size_t> line_starts_;
  bool crlf_;
  std::vector<Edit> edits_;
};

}  // namespace caddie::inline corpus
