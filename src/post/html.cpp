#include "post/html.hpp"

#include <fmt/core.h>
#include <gumbo.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <memory_resource>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace caddie::post {
namespace {

/// Golfed code holds control characters, which gumbo replaces. They pass through it as these private ones.
constexpr char32_t first_stand_in = 0x10FE00;
constexpr char32_t after_controls = 0xA0;

bool needs_stand_in(char32_t point) {
  return (point < ' ' && point != '\n' && point != '\t') || (point >= 0x7F && point < after_controls);
}

/// No post may hold these, and they lead to the corners of the standard where gumbo's assertions fail.
bool opens_odd_element(std::string_view html) {
  constexpr std::array<std::string_view, 6> tags{"<svg",    "<math",    "<template",
                                                 "<select", "<isindex", "<frameset"};
  const std::string start = lowercase(html.substr(0, 10));
  return std::ranges::any_of(tags, [&](std::string_view tag) { return start.starts_with(tag); });
}

std::string for_gumbo(std::string_view html) {
  const std::string text = replace_all(html, "\r\n", "\n");
  std::string safe;
  for (const std::string_view character : split_characters(text)) {
    const char32_t point = code_point(character).value_or(' ');
    safe += needs_stand_in(point) ? to_utf8(first_stand_in + point) : character;
    if (point == '<' && opens_odd_element(std::string_view(text).substr(character.data() - text.data())))
      safe += "x-";
  }
  return safe;
}

std::string from_gumbo(std::string_view text) {
  std::string plain;
  for (const std::string_view character : split_characters(text)) {
    const char32_t point = code_point(character).value_or(' ');
    const bool stands_in = point >= first_stand_in && point < first_stand_in + after_controls;
    plain += stands_in ? to_utf8(point - first_stand_in) : character;
  }
  return plain;
}

/// A parsed text. Its nodes lie in one arena, so that parsing can be abandoned and nothing is freed in depth.
class HtmlTree {
 public:
  HtmlTree(std::string_view html, HtmlAllowance& allowance) : text_(for_gumbo(html)), allowance_(&allowance) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = &allocate;
    options.deallocator = [](void* /*self*/, void* /*memory*/) {};
    options.userdata = this;
    options.max_errors = 0;
    // An exception may not pass through C.
    if (setjmp(give_up_) != 0)
      throw InputError("the HTML has too much markup: the limit is about 10,000 tags");
    root_ = gumbo_parse_with_options(&options, text_.data(), text_.size())->root;
  }

  const GumboNode& root() const { return *root_; }

 private:
  static void* allocate(void* self, std::size_t size) {
    auto* tree = static_cast<HtmlTree*>(self);
    HtmlAllowance& left = *tree->allowance_;
    if (left.allocations == 0 || left.bytes < size) std::longjmp(tree->give_up_, 1);
    --left.allocations;
    left.bytes -= size;
    return tree->arena_.allocate(std::max<std::size_t>(size, 1));
  }

  std::string text_;
  HtmlAllowance* allowance_;
  std::pmr::monotonic_buffer_resource arena_;
  std::jmp_buf give_up_{};
  const GumboNode* root_ = nullptr;
};

bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

bool is_heading_tag(GumboTag tag) {
  return is_among(tag, {GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6});
}

bool is_unread_tag(GumboTag tag) {
  return is_among(
      tag, {GUMBO_TAG_S, GUMBO_TAG_STRIKE, GUMBO_TAG_DEL, GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE});
}

bool is_passage_tag(GumboTag tag) {
  return is_heading_tag(tag) || is_among(tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_BLOCKQUOTE,
                                               GUMBO_TAG_TR, GUMBO_TAG_HR, GUMBO_TAG_DT, GUMBO_TAG_DD});
}

std::string attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found != nullptr ? from_gumbo(found->value) : "";
}

std::string language_class(const GumboElement& element) {
  const std::string classes = attribute_of(element, "class");
  for (const auto name : split_words(classes)) {
    if (name.starts_with("lang-")) return std::string(name);
  }
  return {};
}

class HtmlWalker {
 public:
  explicit HtmlWalker(Document& document) : document_(document) {}

  void read(const GumboNode& root) {
    visit(root, 0);
    end_passage();
  }

 private:
  void visit(const GumboNode& node, std::size_t depth) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      if (node.parent->v.element.tag == GUMBO_TAG_TR) return;
      if (text_.empty()) line_ = static_cast<int>(node.v.text.start_pos.line);
      text_ += from_gumbo(node.v.text.text);
      return;
    }
    if (node.type != GUMBO_NODE_ELEMENT || is_unread_tag(node.v.element.tag)) return;
    if (depth > max_html_depth)
      throw InputError(fmt::format("the HTML is nested more than {} deep", max_html_depth));
    const GumboElement& element = node.v.element;
    if (text_.empty()) line_ = static_cast<int>(element.start_pos.line);
    if (element.tag == GUMBO_TAG_A) document_.links.push_back(attribute_of(element, "href"));
    if (element.tag == GUMBO_TAG_BR) text_ += '\n';
    if (in_block_) {
      visit_children(element, depth);
    } else if (element.tag == GUMBO_TAG_PRE) {
      read_block(element, depth);
    } else if (is_passage_tag(element.tag)) {
      end_passage();
      visit_children(element, depth);
      end_passage(element.tag);
    } else {
      const std::string_view mark = element.tag == GUMBO_TAG_CODE ? "`" : "";
      text_ += mark;
      visit_children(element, depth);
      text_ += mark;
      if (is_among(element.tag, {GUMBO_TAG_TD, GUMBO_TAG_TH})) text_ += '\t';
    }
  }

  void visit_children(const GumboElement& element, std::size_t depth) {
    for (const void* child : std::span(element.children.data, element.children.length))
      visit(*static_cast<const GumboNode*>(child), depth + 1);
  }

  void read_block(const GumboElement& element, std::size_t depth) {
    end_passage();
    in_block_ = true;
    visit_children(element, depth);
    in_block_ = false;
    // The parser drops a newline that directly follows <pre>.
    const GumboStringPiece& tag = element.original_tag;
    const bool on_next_line = tag.length > 0 && tag.data[tag.length] == '\n';
    document_.blocks.push_back({language_class(element), std::string(without_final_newline(text_)) + '\n',
                                static_cast<int>(element.start_pos.line) + (on_next_line ? 1 : 0)});
    text_.clear();
  }

  void end_passage(GumboTag tag = GUMBO_TAG_P) {
    if (const std::string_view text = trim(text_); !text.empty()) {
      const auto lines_before = std::count(std::as_const(text_).data(), text.data(), '\n');
      document_.passages.push_back({.text = std::string(text),
                                    .heading = is_heading_tag(tag),
                                    .blocks_before = document_.blocks.size(),
                                    .line = line_ + static_cast<int>(lines_before),
                                    .heading_level = is_heading_tag(tag) ? tag - GUMBO_TAG_H1 + 1 : 0,
                                    .is_item = is_among(tag, {GUMBO_TAG_TR, GUMBO_TAG_LI})});
    }
    text_.clear();
  }

  Document& document_;
  std::string text_;  ///< Of the passage or block that is being read.
  int line_ = 0;      ///< Where that starts.
  bool in_block_ = false;
};

}  // namespace

void add_html(Document& document, std::string_view html, HtmlAllowance& allowance) {
  HtmlWalker(document).read(HtmlTree(html, allowance).root());
}

Document parse_html(std::string_view html) {
  Document document;
  HtmlAllowance allowance;
  add_html(document, without_bom(html), allowance);
  return document;
}

std::string without_entities(std::string_view text) {
  if (text.find('&') == std::string_view::npos) return std::string(text);
  // A block loses one newline at each end, so it is given two to lose.
  const Document document = parse_html("<pre>\n" + replace_all(text, "<", "&lt;") + "\n</pre>");
  return std::string(without_final_newline(document.blocks.at(0).text));
}

}  // namespace caddie::post
