#include "corpus/yaml_quick.hpp"

#include <yaml-cpp/mark.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string>

#include "base/text.hpp"

namespace caddie::inline corpus {
namespace {

struct Uncommon {};

void require(bool is_common) {
  if (!is_common) throw Uncommon{};
}

/// Takes a text whose only control characters are its line ends. A block's node is read from its first
/// character up to the first of whatever follows it.
class QuickReader {
 public:
  QuickReader(std::string_view text, YAML::EventHandler& handler) : text_(text), handler_(handler) {}

  void read() {
    skip_blanks();
    if (column() == 0 && text_.substr(at_).starts_with("---")) {
      at_ += 3;
      end_line();
    }
    require(at_key() || peek() == '{');
    block_node(-1);
    require(peek() == end);
  }

 private:
  static constexpr char end = '\0';
  static constexpr std::size_t longest_key = 100;

  static bool is_alphanumeric(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }
  static bool is_break(char letter) { return letter == '\n' || letter == '\r' || letter == end; }
  static bool is_blank(char letter) { return letter == ' ' || is_break(letter); }
  static bool ends_flow_scalar(char letter) {
    return letter == ',' || letter == '[' || letter == ']' || letter == '{' || letter == '}' ||
           letter == ':' || letter == '?';
  }

  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : end; }
  /// The end of the text is left of everything.
  int column() const { return peek() == end ? -1 : static_cast<int>(at_ - line_start_); }
  bool at_comment() const { return peek() == '#' && (at_ == line_start_ || text_[at_ - 1] == ' '); }
  bool at_dash() const { return peek() == '-' && is_blank(peek(1)); }
  bool at_key() const {
    std::size_t size = 0;
    while (is_alphanumeric(peek(size)) || peek(size) == '-' || peek(size) == '_') ++size;
    return size > 0 && size < longest_key && peek(size) == ':' && is_blank(peek(size + 1));
  }

  YAML::Mark mark() const {
    YAML::Mark here;
    here.pos = static_cast<int>(at_);
    here.line = line_;
    here.column = column();
    return here;
  }

  void skip_spaces() {
    while (peek() == ' ') ++at_;
  }
  /// Gives what it passed, without the line end.
  std::string_view next_line() {
    std::string_view rest = text_.substr(at_, text_.find('\n', at_) - at_);
    line_start_ = at_ = std::min(at_ + rest.size() + 1, text_.size());
    ++line_;
    if (rest.ends_with('\r')) rest.remove_suffix(1);
    return rest;
  }
  /// Spaces, comments and line ends.
  void skip_blanks() {
    for (skip_spaces(); peek() != end && (is_break(peek()) || at_comment()); skip_spaces()) next_line();
  }
  bool at_line_end() {
    skip_spaces();
    return is_break(peek()) || at_comment();
  }
  void end_line() {
    require(at_line_end());
    skip_blanks();
  }

  void block_node(int outer) {
    require(column() > outer);
    if (at_dash()) return block_list();
    if (at_key()) return block_map();
    block_value(outer);
  }

  void block_list() {
    const int own = column();
    handler_.OnSequenceStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Block);
    while (column() == own && at_dash()) {
      ++at_;
      skip_blanks();
      block_node(own);
    }
    require(column() <= own);
    handler_.OnSequenceEnd();
  }

  void block_map() {
    const int own = column();
    handler_.OnMapStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Block);
    while (column() == own) {
      require(at_key());
      plain_scalar(true);
      ++at_;
      if (!at_line_end()) {
        block_value(own);
        continue;
      }
      skip_blanks();
      // A list may stand in the column of its key.
      block_node(at_dash() ? own - 1 : own);
    }
    require(column() < own);
    handler_.OnMapEnd();
  }

  void block_value(int outer) {
    if (peek() == '|') return literal_scalar(outer);
    if (peek() == '[' || peek() == '{' || peek() == '"' || peek() == '\'') {
      flow_node();
    } else {
      plain_scalar(false, outer);
    }
    end_line();
  }

  void flow_node() {
    if (peek() == '[') {
      handler_.OnSequenceStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Flow);
      flow_entries(']', &QuickReader::flow_node);
      handler_.OnSequenceEnd();
    } else if (peek() == '{') {
      handler_.OnMapStart(mark(), plain_tag_, YAML::NullAnchor, YAML::EmitterStyle::Flow);
      flow_entries('}', &QuickReader::flow_member);
      handler_.OnMapEnd();
    } else if (peek() == '"' || peek() == '\'') {
      quoted_scalar();
    } else {
      plain_scalar(true);
    }
  }

  void flow_entries(char closing, void (QuickReader::*entry)()) {
    ++at_;
    skip_blanks();
    for (bool is_first = true; peek() != closing; is_first = false) {
      if (!is_first) {
        require(peek() == ',');
        ++at_;
        skip_blanks();
      }
      (this->*entry)();
      skip_blanks();
    }
    ++at_;
  }

  void flow_member() {
    const std::size_t start = at_;
    const bool is_quoted = peek() == '"';
    require(is_quoted || at_key());
    flow_node();
    require(peek() == ':' && start >= line_start_ && at_ - start < longest_key);
    ++at_;
    skip_blanks();
    flow_node();
  }

  /// Adds a plain scalar's part on this line to the value.
  void add_plain_line(bool in_flow) {
    const std::size_t start = at_;
    const bool is_signed_or_flag =
        peek() == '-' &&
        (is_alphanumeric(peek(1)) || (column() > 0 && (peek(1) == '-' || (peek(1) == '[' && !in_flow))));
    require(
        is_alphanumeric(peek()) || is_signed_or_flag ||
        (std::string_view("-?:,[]{}#&*!|>'\"%@`").find(peek()) == std::string_view::npos && column() > 0));
    std::size_t last = at_;
    for (; !is_break(peek()) && !at_comment(); ++at_) {
      if (in_flow ? ends_flow_scalar(peek()) : peek() == ':' && is_blank(peek(1))) break;
      if (peek() != ' ') last = at_;
    }
    value_.append(text_, start, last + 1 - start);
  }

  /// In a block, it goes on over the next lines that are indented past `outer`.
  void plain_scalar(bool in_flow, int outer = 0) {
    const YAML::Mark start = mark();
    value_.clear();
    add_plain_line(in_flow);
    while (!in_flow && is_break(peek()) && next_line_is_past(outer)) {
      next_line();
      skip_spaces();
      value_ += ' ';
      add_plain_line(false);
    }
    const std::string_view word = value_;
    if (word == "~" || word == "null" || word == "Null" || word == "NULL")
      return handler_.OnNull(start, YAML::NullAnchor);
    handler_.OnScalar(start, plain_tag_, YAML::NullAnchor, value_);
  }

  bool next_line_is_past(int outer) const {
    const std::size_t start = peek() == '\r' ? 2 : 1;
    std::size_t first = start;
    while (peek(first) == ' ') ++first;
    return static_cast<int>(first - start) > outer && !is_break(peek(first)) && peek(first) != '#';
  }

  void quoted_scalar() {
    const YAML::Mark start = mark();
    const char quote = text_[at_++];
    value_.clear();
    while (true) {
      const std::size_t from = at_;
      while (!is_break(peek()) && peek() != quote && (peek() != '\\' || quote == '\'')) ++at_;
      const std::string_view run = text_.substr(from, at_ - from);
      value_ += is_break(peek()) ? trim_end(run) : run;
      if (is_break(peek())) {
        const std::size_t breaks = skip_breaks();
        value_.append(std::max<std::size_t>(breaks - 1, 1), breaks == 1 ? ' ' : '\n');
      } else if (peek() == '\\') {
        add_escape();
      } else if (quote == '\'' && peek(1) == '\'') {
        value_ += quote;
        at_ += 2;
      } else {
        break;
      }
    }
    ++at_;
    handler_.OnScalar(start, quoted_tag_, YAML::NullAnchor, value_);
  }

  /// Within quotes. Gives how many.
  std::size_t skip_breaks() {
    std::size_t breaks = 0;
    for (; is_break(peek()) && peek() != end; skip_spaces(), ++breaks) next_line();
    require(column() > 0);
    return breaks;
  }

  void add_escape() {
    constexpr std::string_view letters = "nrt\"\\/ ";
    constexpr std::string_view meanings = "\n\r\t\"\\/ ";
    const char letter = peek(1);
    ++at_;
    if (is_break(letter)) return require(skip_breaks() == 1);
    ++at_;
    if (const auto found = letters.find(letter); found != std::string_view::npos)
      return value_.push_back(meanings[found]);
    require(letter == 'x' || letter == 'u' || letter == 'U');
    const std::string_view digits = text_.substr(at_, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    std::uint32_t point = UINT32_MAX;
    const char* after = std::from_chars(digits.begin(), digits.end(), point, 16).ptr;
    require(after == digits.end() && point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF));
    value_ += to_utf8(point);
    at_ += digits.size();
  }

  void literal_scalar(int outer) {
    const YAML::Mark start = mark();
    ++at_;
    int indent = peek() >= '1' && peek() <= '9' ? outer + (text_[at_++] - '0') : 0;
    const char ending = peek() == '-' || peek() == '+' ? text_[at_++] : ' ';
    require(is_break(peek()));
    next_line();
    skip_spaces();
    if (indent == 0) indent = column();
    require(!is_break(peek()) && indent > outer && column() >= indent);
    value_.clear();
    for (; peek() != end && (column() >= indent || is_break(peek())); skip_spaces()) {
      at_ = std::min(at_, line_start_ + indent);
      value_ += next_line();
      if (text_[at_ - 1] == '\n') value_ += '\n';
    }
    require(at_ == line_start_ || peek() != end);
    const std::size_t size = value_.find_last_not_of('\n') + 1;
    if (ending != '+') value_.resize(std::min(value_.size(), ending == '-' ? size : size + 1));
    handler_.OnScalar(start, quoted_tag_, YAML::NullAnchor, value_);
    skip_blanks();
  }

  std::string_view text_;
  YAML::EventHandler& handler_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 0;
  std::string value_;
  const std::string plain_tag_ = "?";
  const std::string quoted_tag_ = "!";
};

bool has_control_character(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_control = static_cast<unsigned char>(text[at]) < ' ';
    if (is_control && text[at] != '\n' && !text.substr(at).starts_with("\r\n")) return true;
  }
  return false;
}

}  // namespace

bool send_common_yaml(std::string_view text, YAML::EventHandler& handler) {
  if (has_control_character(text)) return false;
  try {
    QuickReader(text, handler).read();
    return true;
  } catch (const Uncommon&) {
    return false;
  }
}

}  // namespace caddie::inline corpus
