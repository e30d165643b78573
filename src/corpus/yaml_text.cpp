#include "corpus/yaml_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace caddie::inline corpus {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_one_of(char character, std::string_view characters) {
  return characters.find(character) != npos;
}

/// The offset of the closing quote. A doubled single quote is part of the text.
std::size_t end_of_quoted(std::string_view text, std::size_t open) {
  for (std::size_t at = open + 1; at < text.size(); ++at) {
    if (text[open] == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == text[open]) {
      return at;
    }
  }
  return text.size() - 1;
}

/// The offset of the last character before the closing bracket that is neither space nor comment.
std::size_t last_inside(std::string_view text, std::size_t open) {
  std::size_t last = open;
  int depth = 1;
  for (std::size_t at = open + 1; at < text.size(); ++at) {
    if (is_one_of(text[at], whitespace)) continue;
    if (text[at] == '#' && is_one_of(text[at - 1], whitespace)) {
      at = std::min(text.find('\n', at), text.size());
      continue;
    }
    if (is_one_of(text[at], "\"'") && is_one_of(text[last], "[{,:")) {
      at = end_of_quoted(text, at);
    } else if (is_one_of(text[at], "[{")) {
      ++depth;
    } else if (is_one_of(text[at], "]}") && --depth == 0) {
      break;
    }
    last = at;
  }
  return last;
}

}  // namespace

YamlText::YamlText(std::string text) : text_(std::move(text)), crlf_(text_.find("\r\n") != npos) {
  if (!text_.ends_with('\n')) text_ += crlf_ ? "\r\n" : "\n";
  for (std::size_t start = text_.size() - without_bom(text_).size(); start < text_.size();
       start = text_.find('\n', start) + 1) {
    line_starts_.push_back(start);
  }
}

std::size_t YamlText::line_start(int line) const {
  return line > line_count() ? text_.size() : line_starts_[line - 1];
}

bool YamlText::is_flow(const YamlNode& node) const {
  return offset_of(node) < text_.size() && is_one_of(text_[offset_of(node)], "[{");
}

void YamlText::add_to_flow(const YamlNode& node, const std::string& entry) {
  const std::size_t last = last_inside(text_, offset_of(node));
  insert(last + 1, (last == offset_of(node) ? "" : text_[last] == ',' ? " " : ", ") + entry);
}

std::size_t YamlText::end_of_block(int column, int last, int next) const {
  for (; next - 1 > last; --next) {
    const std::size_t start = line_start(next - 1);
    const std::size_t first = text_.find_first_not_of(' ', start);
    const auto indent = static_cast<int>(first - start);
    if (indent > column || (indent == column && !is_one_of(text_[first], "#\r\n"))) break;
  }
  return line_start(next);
}

void YamlText::replace(std::size_t offset, std::size_t length, std::string_view with) {
  edits_.push_back({offset, length, crlf_ ? replace_all(with, "\n", "\r\n") : std::string(with)});
}

std::string YamlText::edited() const {
  std::vector<Edit> edits = edits_;
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& left, const Edit& right) { return left.offset < right.offset; });
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    result.append(text_, copied, edit.offset - copied).append(edit.with);
    copied = std::min(edit.offset + edit.length, text_.size());
  }
  return result.append(text_, copied);
}

}  // namespace caddie::inline corpus
