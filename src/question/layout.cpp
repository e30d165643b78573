#include "question/layout.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

bool parts_paragraphs(const TextLine& line) {
  const bool names_list = line.names_outcome() && contains_any(trim(line.text), " :");
  return line.is_blank() || line.heading > 0 || (is_comment(line.text) && !line.has_arrow) ||
         (line.is_labelled() && line.beside.empty() && (line.names_cases() || names_list));
}

}  // namespace

bool TextLine::is_title() const {
  static const PosixRegex title("^[A-Z][a-z]+( [A-Za-z&]+){0,3}[.:]?$");
  return !is_code() && title.is_in(text);
}

bool TextLine::may_be_case() const {
  static const PosixRegex link_or_number("^ *(https?://[^ ]*|[0-9]{1,2}[.:)])$");
  if (is_blank() || heading > 0 || is_rule(text) || is_ellipsis(text) || link_or_number.is_in(text))
    return false;
  if (is_labelled()) return names_field() && !beside.empty();
  const bool is_caption = text.ends_with(':') && !contains_any(text, "0123456789");
  return has_arrow || !(is_comment(text) || is_caption || is_prose());
}

std::vector<TextLines> paragraphs_of(TextLines lines) {
  std::vector<TextLines> paragraphs;
  std::size_t first = 0;
  for (std::size_t end = 0; end <= lines.size(); ++end) {
    const bool is_after_data =
        end < lines.size() && end > first && resumes_prose(lines.subspan(first, end - first), lines[end]);
    if (end < lines.size() && !is_after_data && !parts_paragraphs(lines[end])) continue;
    const bool is_lone_rule = end == first + 1 && is_rule(lines[first].text);
    if (end > first && !is_lone_rule) paragraphs.push_back(lines.subspan(first, end - first));
    first = is_after_data ? end : end + 1;
  }
  return paragraphs;
}

bool resumes_prose(TextLines above, const TextLine& line) {
  constexpr std::size_t long_sentence = 9;
  if (line.is_code() || line.text.starts_with(' ') || line.has_arrow) return false;
  if (line.label == Label::other_section) return true;
  if (!is_sentence(line.text) || is_sentence(above.back().text)) return false;
  // Below a single value, a short sentence may be its output.
  const bool follows_values = above.size() > 1 && is_literals(above.back().text);
  return follows_values || speaks_of_golf(line.text) || split_words(line.text).size() >= long_sentence;
}

TextLines without_blank_ends(TextLines lines) {
  while (!lines.empty() && lines.front().text.empty()) lines = lines.subspan(1);
  while (!lines.empty() && lines.back().text.empty()) lines = lines.first(lines.size() - 1);
  return lines;
}

std::size_t common_indent(TextLines lines) {
  std::size_t least = std::string_view::npos;
  for (const TextLine& line : lines) least = std::min(least, indent_of(line.text));
  return least;
}

std::string text_of(TextLines lines, std::size_t margin) {
  margin = std::min(margin, common_indent(lines));
  std::vector<std::string> texts;
  for (const TextLine& line : lines) texts.push_back(line.text.substr(std::min(margin, line.text.size())));
  return join(texts, "\n");
}

}  // namespace caddie::question
