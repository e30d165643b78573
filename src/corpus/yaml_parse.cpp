// Builds YamlNodes from a parser's events. yaml-cpp's own tree costs kilobytes a case and cannot be streamed.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <istream>
#include <map>
#include <set>
#include <span>

#include "base/text.hpp"
#include "corpus/yaml.hpp"
#include "corpus/yaml_quick.hpp"
#include "corpus/yaml_scalar.hpp"

namespace caddie::inline corpus {
namespace {

constexpr std::size_t max_nodes = 1'000'000;

/// Feeds yaml-cpp, which queues every token of a flow collection before it reports any. Refuses a
/// collection whose tokens alone would fill the memory.
class GuardedText : public std::streambuf {
 public:
  GuardedText(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  void note_event(int line) {
    line_ = line;
    open_brackets_ = separators_ = 0;
  }

 protected:
  int_type underflow() override {
    if (text_.empty()) return traits_type::eof();
    piece_ = text_.substr(0, 4096);
    text_.remove_prefix(piece_.size());
    for (const char letter : piece_) {
      open_brackets_ += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
      separators_ += letter == ',' || letter == '[' || letter == '{' || letter == ':' ? 1 : 0;
    }
    if (open_brackets_ > 100'000) {
      throw InputError({file_, line_}, fmt::format("nested more than {} deep", max_yaml_depth));
    }
    if (separators_ > max_nodes) {
      throw InputError({file_, line_}, "too large: one value holds more than " + counted(max_nodes, "item"));
    }
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_[0]);
  }

 private:
  std::string_view text_;
  const std::string& file_;
  std::string piece_;
  int line_ = 1;
  std::int64_t open_brackets_ = 0;
  std::size_t separators_ = 0;
};

std::size_t weight_of(const YamlNode& node) {
  std::size_t bytes = sizeof node + node.scalar.size();
  for (const auto& key : node.keys) bytes += weight_of(key);
  for (const auto& item : node.items) bytes += weight_of(item);
  return bytes;
}

void refuse_repeated_keys(const YamlNode& map) {
  // A case has so few keys that a set would cost more than all the rest.
  const bool has_few = map.keys.size() <= 8;
  std::set<std::string_view> seen;
  for (const auto& key : map.keys) {
    const bool is_new = has_few ? &*std::ranges::find(map.keys, key.scalar, &YamlNode::scalar) == &key
                                : seen.insert(key.scalar).second;
    if (!is_new) key.fail(fmt::format("the key {} appears twice", quote(key.scalar)));
  }
}

/// Gives a map the keys that it lacks from the map, or the list of maps, under `<<`. An earlier one wins.
void apply_merge_key(YamlNode& map) {
  const auto key =
      std::ranges::find_if(map.keys, [](const auto& one) { return one.plain && one.scalar == "<<"; });
  if (key == map.keys.end()) return;
  const auto value = map.items.begin() + (key - map.keys.begin());
  if (!value->is_map() && !(value->is_list() && std::ranges::all_of(value->items, &YamlNode::is_map))) return;
  YamlNode merged = std::move(*value);
  map.keys.erase(key);
  map.items.erase(value);
  std::set<std::string> taken;
  for (const YamlNode& own : map.keys) taken.insert(own.scalar);
  for (YamlNode& source : merged.is_map() ? std::span(&merged, 1) : std::span(merged.items)) {
    for (std::size_t i = 0; i < source.keys.size(); ++i) {
      if (!taken.insert(source.keys[i].scalar).second) continue;
      map.keys.push_back(std::move(source.keys[i]));
      map.items.push_back(std::move(source.items[i]));
    }
  }
}

class Builder : public YAML::EventHandler {
 public:
  Builder(std::string_view text, const std::string& file, std::string_view streamed_key,
          const YamlItemSink& sink)
      : text_(text),
        is_wide_(text.substr(0, 4).find('\0') != std::string_view::npos),
        hidden_(with_escapes_hidden(text)),
        file_(std::make_shared<const std::string>(file)),
        source_(hidden_ ? *hidden_ : text, *file_),
        streamed_key_(streamed_key),
        sink_(sink),
        alias_budget_(16 * mebibyte + 8 * text.size()),
        root_{.file = file_, .line = 1} {}

  /// Nothing if the text must be left to `read`.
  std::optional<YamlNode> read_quickly() {
    is_quick_ = true;
    if (hidden_ || !send_common_yaml(text_, *this)) return std::nullopt;
    if (held_) sink_(*held_);
    stream_copied_items();
    return std::move(root_);
  }

  YamlNode read() {
    std::istream stream(&source_);
    stream.exceptions(std::ios::badbit);
    YAML::Parser parser(stream);
    // A stray comma makes yaml-cpp report empty documents for ever.
    for (int documents = 0; parser.HandleNextDocument(*this); ++documents) {
      if (documents > 2) throw InputError({*file_, last_line_}, "not valid YAML: unexpected text");
    }
    stream_copied_items();
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finish(start(YamlNode::Form::null, mark), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const YamlNode alias = start(YamlNode::Form::null, mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) alias.fail("an alias stands inside its own anchor");
    if (open_.size() + depth_of(found->second) > max_yaml_depth) refuse_depth(alias);
    finish(copy_within_budget(found->second, alias), YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = start(YamlNode::Form::scalar, mark);
    node.plain = std::string_view(tag) == "?";
    const std::string_view source = node.plain ? "" : after_properties(source_at(mark));
    node.scalar = value;
    if (!node.plain) {
      const std::optional<int> indent = parent_indent(mark);
      const Location where = node.where();
      check_scalar_end(source, indent, where);
      const std::string_view as_read = hidden_ ? std::string_view(*hidden_) : text_;
      if (!is_quick_)
        node.scalar =
            with_end_mended(std::move(node.scalar), as_read.substr(as_read.size() - source.size()), indent);
      refuse_old_line_breaks(value, source, where);
    }
    if (hidden_) node.scalar = with_escapes_restored(node.scalar, source.starts_with('"'), node.where());
    node.literal = source.starts_with('|');
    finish(std::move(node), anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    enter(start(YamlNode::Form::list, mark), anchor, style, mark);
  }
  void OnSequenceEnd() override { leave(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    enter(start(YamlNode::Form::map, mark), anchor, style, mark);
  }
  void OnMapEnd() override { leave(); }

 private:
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor;
    bool is_flow;
    std::optional<int> outer_indent;
    int key_column = 0;  ///< Of a map's last key, or of the `?` before it.
  };

  /// Empty for UTF-16, where yaml-cpp's offsets are not those of the text.
  std::string_view source_at(const YAML::Mark& mark) const {
    return is_wide_ ? "" : text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
  }

  int key_column(const YAML::Mark& mark) const {
    if (source_at(mark).empty()) return mark.column;
    const std::string_view before = trim_end(text_.substr(mark.pos - mark.column, mark.column));
    return before.ends_with('?') ? static_cast<int>(before.size()) - 1 : mark.column;
  }

  /// The column of the key or the dash that the node at `mark` is under.
  std::optional<int> parent_indent(const YAML::Mark& mark) const {
    if (open_.empty() || source_at(mark).empty()) return std::nullopt;
    const Open& parent = open_.back();
    if (parent.is_flow) return parent.outer_indent;
    if (parent.node.is_map()) return parent.key_column;
    const std::size_t dash = text_.substr(mark.pos - mark.column, mark.column).rfind('-');
    return dash == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(dash));
  }

  static std::size_t depth_of(const YamlNode& node) {
    std::size_t deepest = 0;
    for (const auto& item : node.items) deepest = std::max(deepest, 1 + depth_of(item));
    return deepest;
  }

  [[noreturn]] static void refuse_depth(const YamlNode& node) {
    node.fail(fmt::format("nested more than {} deep", max_yaml_depth));
  }

  YamlNode start(YamlNode::Form form, const YAML::Mark& mark) {
    YamlNode node{.form = form, .file = file_, .line = mark.line + 1, .column = mark.column};
    source_.note_event(last_line_ = node.line);
    if (!open_.empty() && !open_.back().is_flow && open_.back().node.is_map() &&
        open_.back().node.keys.size() == open_.back().node.items.size())
      open_.back().key_column = key_column(mark);
    if (++nodes_ > max_nodes) node.fail("too large: more than " + counted(max_nodes, "value"));
    if (open_.empty() && form != YamlNode::Form::null && root_.form != YamlNode::Form::null) {
      node.fail("a second YAML document starts here; a file holds one");
    }
    return node;
  }

  YamlNode copy_within_budget(const YamlNode& node, const YamlNode& cause) {
    const std::size_t weight = weight_of(node);
    if (weight > alias_budget_) cause.fail("anchors and aliases expand to far more than the file holds");
    alias_budget_ -= weight;
    return node;
  }

  void enter(YamlNode&& node, YAML::anchor_t anchor, YAML::EmitterStyle::value style,
             const YAML::Mark& mark) {
    if (open_.size() >= max_yaml_depth) refuse_depth(node);
    // The nodes of a long list tend to be alike, so the last one at this depth tells how much room is needed.
    if (sink_) node.items.reserve(last_sizes_.at(open_.size()));
    if (node.is_map()) node.keys.reserve(node.items.capacity());
    open_.push_back({std::move(node), anchor, style == YAML::EmitterStyle::Flow, parent_indent(mark)});
  }

  void leave() {
    Open done = std::move(open_.back());
    open_.pop_back();
    last_sizes_.at(open_.size()) = done.node.items.size();
    refuse_repeated_keys(done.node);
    apply_merge_key(done.node);
    finish(std::move(done.node), done.anchor);
  }

  bool is_streaming() const {
    return sink_ && open_.size() == 2 && open_[1].node.is_list() && !open_[0].node.keys.empty() &&
           lowercase(open_[0].node.keys.back().scalar) == streamed_key_;
  }

  /// A list that came by an alias or by `<<` was not seen an item at a time.
  void stream_copied_items() {
    for (std::size_t i = 0; sink_ && i < root_.keys.size(); ++i) {
      if (lowercase(root_.keys[i].scalar) != streamed_key_ || !root_.items[i].is_list()) continue;
      for (const YamlNode& item : std::exchange(root_.items[i].items, {})) sink_(item);
    }
  }

  void finish(YamlNode&& node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = copy_within_budget(node, node);
    if (open_.empty()) {
      if (node.form != YamlNode::Form::null) root_ = std::move(node);
      return;
    }
    YamlNode& parent = open_.back().node;
    if (is_streaming()) {
      // A newer format is refused as that, before its cases are misread.
      if (!std::exchange(streamed_any_, true)) check_format(open_[0].node);
      // The quick reader is sure that an item is whole only once it has read what follows.
      if (held_) sink_(*held_);
      if (is_quick_) {
        held_ = std::move(node);
      } else {
        sink_(node);
      }
      nodes_ = 0;
    } else if (parent.is_map() && parent.keys.size() == parent.items.size()) {
      if (node.form != YamlNode::Form::scalar) node.fail("a key must be text; put it in quotes");
      parent.keys.push_back(std::move(node));
    } else {
      // yaml-cpp places an empty value at whatever follows it.
      if (parent.is_map() && node.form == YamlNode::Form::null) node.line = parent.keys.back().line;
      parent.items.push_back(std::move(node));
    }
  }

  std::string_view text_;
  bool is_wide_;
  std::optional<std::string> hidden_;  ///< What yaml-cpp reads in its place.
  std::shared_ptr<const std::string> file_;
  GuardedText source_;
  std::string_view streamed_key_;
  const YamlItemSink& sink_;
  std::size_t alias_budget_;
  std::size_t nodes_ = 0;
  int last_line_ = 1;
  bool streamed_any_ = false;
  bool is_quick_ = false;  ///< Then no scalar needs mending.
  std::optional<YamlNode> held_;
  std::vector<Open> open_;
  std::array<std::size_t, max_yaml_depth> last_sizes_{};
  std::map<YAML::anchor_t, YamlNode> anchors_;
  YamlNode root_;
};

/// What an editor does not show, on the line of a syntax error or the one before.
std::string invisible_cause(std::string_view text, int line) {
  std::size_t start = 0;
  for (int skipped = 2; skipped < line; ++skipped) start = text.find('\n', start) + 1;
  const std::size_t second = text.find('\n', start);
  const std::string_view near =
      text.substr(start, second == std::string_view::npos ? second : text.find('\n', second + 1) - start);
  if (near.find('\t') != std::string_view::npos)
    return "; YAML is indented with spaces, and there is a tab here";
  return near.find("\xC2\xA0") != std::string_view::npos ? "; there is a no-break space here" : "";
}

}  // namespace

YamlNode parse_yaml(std::string_view text, const std::string& file, std::string_view streamed_key,
                    const YamlItemSink& sink) {
  std::size_t begun = 0;
  std::size_t taken = 0;
  YamlItemSink counting;
  if (sink) {
    counting = [&](const YamlNode& item) {
      ++begun;
      sink(item);
      ++taken;
    };
  }
  try {
    if (auto root = Builder(without_bom(text), file, streamed_key, counting).read_quickly())
      return std::move(*root);
  } catch (const InputError&) {
    if (begun > taken) throw;
  }
  // yaml-cpp words every fault of the text itself.
  if (taken == 0) return parse_any_yaml(text, file, streamed_key, sink);
  std::size_t seen = 0;
  return parse_any_yaml(text, file, streamed_key, [&](const YamlNode& item) {
    if (++seen > taken) sink(item);
  });
}

YamlNode parse_any_yaml(std::string_view text, const std::string& file, std::string_view streamed_key,
                        const YamlItemSink& sink) {
  // YAML counts a lone CR as a line break, and yaml-cpp does not.
  if (text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos) {
    return parse_any_yaml(replace_all(text, "\r", "\n"), file, streamed_key, sink);
  }
  try {
    return Builder(without_bom(text), file, streamed_key, sink).read();
  } catch (const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR && !text.ends_with('\n')) {
      // Only before a final newline does yaml-cpp tell where the quote opened.
      parse_any_yaml(std::string(text) + '\n', file, streamed_key, [](const YamlNode& /*item*/) {});
    }
    const int line = std::max(error.mark.line, 0) + 1;
    throw InputError({file, line}, "not valid YAML: " + printable(error.msg) + invisible_cause(text, line));
  }
}

YamlNode load_yaml(const std::filesystem::path& file) {
  YamlNode root = parse_yaml(read_file(file, max_settings_bytes), file.string());
  check_format(root);
  return root;
}

}  // namespace caddie::inline corpus
