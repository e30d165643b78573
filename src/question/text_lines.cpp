#include "question/text_lines.hpp"

#include <algorithm>
#include <functional>

#include "base/regex.hpp"
#include "post/html.hpp"
#include "post/markdown.hpp"
#include "question/arrows.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

/// Longer lines are matched against no pattern of markup.
constexpr std::size_t longest_marked_line = 2000;

void add_block(std::vector<TextLine>& lines, const post::CodeBlock& block, int id) {
  int number = block.line;
  lines.push_back({number});
  for (const std::string_view line : split_lines(block.text))
    lines.push_back({number++, std::string(trim_end(line)), id});
  lines.push_back({number});
}

/// A span keeps its backticks, as quotes, where they show its spaces, hide a separator, or end what a
/// sentence says to print.
std::string without_code_marks(std::string_view prose) {
  std::string text;
  for (std::size_t at = 0; at < prose.size();) {
    const std::string_view ticks = prose.substr(at, prose.find_first_not_of('`', at) - at);
    const std::size_t close = ticks.empty() || prose.size() > longest_marked_line
                                  ? std::string_view::npos
                                  : prose.find(ticks, at + ticks.size());
    if (close == std::string_view::npos) {
      text += prose[at++];
      continue;
    }
    const std::string span =
        replace_all(prose.substr(at + ticks.size(), close - at - ticks.size()), "\\|", "|");
    const bool is_one_of_several = std::ranges::count(prose, '`') > 2 || prose.starts_with('|');
    static const PosixRegex printed("(print|output)s? (exactly )?(the (exact )?(string|text) )?$");
    const bool is_printed = printed.is_in(lowercase(prose.substr(0, at)));
    const bool is_quote = ticks.size() == 1 && !is_literal(span) &&
                          (span != trim(span) || is_printed ||
                           (is_one_of_several && (contains(span, "|") || !find_arrows(span).empty())));
    text += is_quote ? '`' + span + '`' : std::string(trim(span));
    at = close + ticks.size();
  }
  return text;
}

/// What a formula or a span of code shows.
std::string without_inline_marks(std::string_view prose) {
  std::string text = without_code_marks(prose);
  if (!contains(text, "$") || !contains(text, "\\")) return text;
  for (const auto* arrow : {"\\rightarrow", "\\Rightarrow", "\\mapsto", "\\implies", "\\to"})
    text = replace_all(text, arrow, "->");
  return replace_all(replace_all(text, "\\$", ""), "$$", "");
}

std::vector<TextLine> lines_of_html(std::string_view html) {
  const post::Document document = post::parse_html(html);
  std::vector<TextLine> lines;
  std::size_t blocks = 0;
  const auto add_blocks = [&](std::size_t count) {
    for (; blocks < count; ++blocks) add_block(lines, document.blocks[blocks], static_cast<int>(blocks) + 1);
  };
  for (const post::Passage& passage : document.passages) {
    add_blocks(passage.blocks_before);
    int number = passage.line;
    for (const std::string_view line : split_lines(passage.text)) {
      if (!trim(line).empty())
        lines.push_back({number, without_inline_marks(trim(line)), 0, passage.heading_level});
      ++number;
    }
    if (!passage.is_item) lines.push_back({number});
  }
  add_blocks(document.blocks.size());
  return lines;
}

int heading_level(std::string_view line) {
  static const PosixRegex heading("^#{1,6} *[*_]*([A-Za-z]{3}|I/O|[A-Za-z0-9]+ ([A-Za-z]{3}|= ))");
  // A colour, or the header of some columns.
  static const PosixRegex data("^#[0-9A-Fa-f]{3,8}([^A-Za-z]|$)|[^# ](  |\t)|[-=]>");
  const std::string_view start = line.substr(0, longest_marked_line);
  return heading.is_in(start) && !data.is_in(start) ? static_cast<int>(line.find_first_not_of('#')) : 0;
}

bool is_fence(std::string_view line) {
  static const PosixRegex fence("^[> ]*(```+|~~~+)[^`]*$|^ *(</?(pre|code)[^>]*> *)+$");
  return line.size() < longest_marked_line && fence.is_in(line);
}

bool shows_markdown(std::span<const std::string_view> source) {
  static const PosixRegex mark(
      "^ *```|^ *<pre>|\\[tag:|\\]\\(http|^(\\||[-*] |.*\\| )? *\\*\\*[[\"A-Za-z0-9-][^*]*\\*\\*|^[-*] "
      "`|^\\| *`|"
      "^`[^`]*[A-Za-z0-9][^`]*`( *([-=]+>|→|[:=|,]|\t| `)|$)|(^[A-Za-z ]+:|[-=]>|→|\\|) "
      "+`[^`]*[A-Za-z0-9][^`]*`[ |]*$");
  return std::ranges::any_of(source, [](std::string_view line) {
    return heading_level(line) > 0 || mark.is_in(line.substr(0, longest_marked_line));
  });
}

TextLine line_of_markdown(std::string_view source, int number, bool has_angle_marks) {
  static const PosixRegex item_mark("^ *(>!? +)*([-*+] +|[0-9]{1,2}\\. +)?");
  static const PosixRegex markup("\\*\\*|</?[a-z!][^>]*>|&[a-z#0-9]+;|\\]\\(|^[*_][A-Za-z].*[*_]:?$");
  const int level = heading_level(source);
  // Art that is typed outside a code block keeps its indentation.
  const std::string_view item = has_angle_marks ? source : item_mark.after_start(source);
  std::string text(item.size() == trim(source).size() ? source : item);
  if (text.size() < longest_marked_line && (level > 0 || markup.is_in(text))) {
    const post::Document read = post::parse_markdown(trim(text));
    text = read.passages.empty() ? "" : read.passages[0].text;
  }
  return {number, without_inline_marks(text), 0, level};
}

/// With no other sign of Markdown, indented lines may be art that starts four spaces in. They are code only
/// if blank lines set them off, and they are most of what is not prose.
std::vector<post::CodeBlock> blocks_of_plain_text(std::string_view text,
                                                  std::span<const std::string_view> source) {
  std::vector<post::CodeBlock> blocks = post::code_blocks(text);
  std::ptrdiff_t code_lines = 0;
  std::erase_if(blocks, [&](const post::CodeBlock& block) {
    const auto first = static_cast<std::size_t>(block.line - 1);
    const std::size_t end = first + split_lines(block.text).size();
    const bool is_set_off = first < source.size() && (first == 0 || source[first - 1].empty()) &&
                            (end >= source.size() || source[end].empty());
    if (is_set_off) code_lines += std::ranges::count(block.text, '\n');
    return !is_set_off;
  });
  const auto is_data = [](std::string_view line) {
    return !line.empty() && !line.ends_with(':') && !is_sentence(line);
  };
  if (3 * code_lines < 2 * std::ranges::count_if(source, is_data)) blocks.clear();
  return blocks;
}

std::vector<TextLine> lines_of_text(std::string_view text) {
  std::vector<std::string_view> source = split_lines(text);
  std::ranges::transform(source, source.begin(), trim_end);
  const bool is_markdown = shows_markdown(source);
  // Beside `< input`, `> output` is no quotation.
  const bool has_angle_marks =
      std::ranges::any_of(source, [](std::string_view line) { return line.starts_with("< "); });
  std::vector<TextLine> lines;
  std::size_t next = 0;
  const auto add_prose = [&](std::size_t end) {
    for (; next < std::min(end, source.size()); ++next) {
      const int number = static_cast<int>(next) + 1;
      if (!is_markdown) lines.push_back({number, std::string(source[next])});
      if (is_markdown && !is_fence(source[next]))
        lines.push_back(line_of_markdown(source[next], number, has_angle_marks));
    }
  };
  int id = 0;
  for (const post::CodeBlock& block :
       is_markdown ? post::code_blocks(text) : blocks_of_plain_text(text, source)) {
    if (block.line <= static_cast<int>(next) || block.line > std::ssize(source)) continue;
    add_prose(block.line - 1);
    add_block(lines, block, ++id);
    next += split_lines(block.text).size();
  }
  add_prose(source.size());
  return lines;
}

std::ptrdiff_t brackets_left_open(std::string_view text) {
  const std::string mask = mask_strings(text);
  return std::ranges::count(mask, '[') + std::ranges::count(mask, '{') - std::ranges::count(mask, ']') -
         std::ranges::count(mask, '}');
}

/// Whether a list of values spans the place where the first line ended.
bool has_list_across(const std::string& joined, std::size_t first_line_end) {
  const std::string mask = mask_values(joined);
  const std::size_t open = mask.find_last_not_of('_', first_line_end);
  const std::size_t close = mask.find_first_not_of('_', first_line_end);
  if (open >= close || close == std::string::npos) return false;
  const std::string_view list = std::string_view(joined).substr(open, close - open + 1);
  return is_strict_literals(list) && contains_any(list, ",\"0123456789");
}

std::vector<TextLine> with_lists_joined(std::vector<TextLine> lines) {
  std::vector<TextLine> result;
  for (std::size_t first = 0; first < lines.size();) {
    TextLine joined = lines[first];
    std::size_t end = first + 1;
    for (auto open = brackets_left_open(joined.text);
         open > 0 && end < lines.size() && !lines[end].text.empty(); ++end) {
      open += brackets_left_open(lines[end].text);
      joined.text.append(" ").append(trim(lines[end].text));
    }
    if (end > first + 1 && has_list_across(joined.text, lines[first].text.size())) {
      result.push_back(std::move(joined));
      first = end;
    }
    for (; first < end; ++first) result.push_back(std::move(lines[first]));
  }
  return result;
}

/// Takes away the bullets or numbers of a list, if every row with an arrow has one.
void remove_item_marks(std::vector<TextLine>& lines) {
  std::vector<std::reference_wrapper<TextLine>> rows;
  std::ranges::copy_if(lines, std::back_inserter(rows),
                       [](const TextLine& line) { return !find_arrows(line.text).empty(); });
  for (const char* const expression : {"^ *- +", "^ *\\* +", "^ *• *", "^ *[0-9]+[.)] +"}) {
    const PosixRegex mark(expression);
    const auto has_mark = [&](const TextLine& row) { return mark.is_in(row.text); };
    if (rows.size() < 2 || !std::ranges::all_of(rows, has_mark)) continue;
    for (TextLine& row : rows) row.text = std::string(mark.after_start(row.text));
    return;
  }
}

/// Joins a row that is broken at its arrow, if it has whole values on both sides.
std::vector<TextLine> with_rows_joined(std::vector<TextLine> lines) {
  std::vector<TextLine> result;
  const auto ends_case = [](const TextLine& line) {
    return line.text.empty() || !find_arrows(line.text).empty();
  };
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const bool is_pair =
        at + 1 < lines.size() && !lines[at].text.empty() && (result.empty() || ends_case(result.back())) &&
        ((starts_with_arrow(lines[at + 1].text) && !ends_in_arrow(lines[at + 1].text) &&
          is_literals(lines[at].text)) ||
         (ends_in_arrow(lines[at].text) && !starts_with_arrow(lines[at].text) &&
          is_literal(lines[at + 1].text) && (at + 2 == lines.size() || ends_case(lines[at + 2]))));
    result.push_back(std::move(lines[at]));
    if (is_pair) result.back().text.append(" ").append(trim(lines[++at].text));
  }
  return result;
}

}  // namespace

std::vector<TextLine> read_text_lines(std::string_view text, post::Markup markup) {
  const std::string clean = replace_all(replace_all(without_bom(text), "\r\n", "\n"), "\r", "\n");
  std::vector<TextLine> lines = markup == post::Markup::html ? lines_of_html(clean) : lines_of_text(clean);
  // A browser puts these into what is copied from a page.
  for (TextLine& line : lines) {
    for (const auto* space : {"\u00a0", "\u2002", "\u2003", "\u2009"})
      line.text = replace_all(line.text, space, " ");
    line.text.resize(trim_end(line.text).size());
  }
  remove_item_marks(lines);
  lines = with_rows_joined(with_lists_joined(std::move(lines)));
  for (TextLine& line : lines) {
    std::tie(line.label, line.beside) = label_of(line.text, line.heading > 0);
    line.has_arrow = !find_arrows(line.text).empty();
  }
  return lines;
}

}  // namespace caddie::question
