#include "question/lexer.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace caddie::question {
namespace {

using QuotePair = std::pair<std::string_view, std::string_view>;
constexpr std::array<QuotePair, 5> quote_pairs{
    {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};
constexpr std::string_view opening_brackets = "[({";
constexpr std::string_view closing_brackets = "])}";

bool is_alphanumeric_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

/// A quote that a letter follows is an apostrophe, and closes nothing.
QuotedStart quoted_by(std::string_view text, const QuotePair& pair) {
  const auto& [open, close] = pair;
  for (std::size_t at = open.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(close) && !is_alphanumeric_at(text, at + close.size()))
      return {text.substr(open.size(), at - open.size()), at + close.size()};
  }
  return {};
}

/// The length of the arrow that the text starts with, or 0.
std::size_t arrow_length(std::string_view text) {
  constexpr std::array<std::string_view, 22> whole{"→", "⇒", "⟶", "⟹", "↦", "⟼",   "➞", "➔",
                                                   "➜", "➝", "➡", "⇨", "⇾", "⮕", "↔", "⇔",
                                                   "⟷", "►", "▶", "⇢", "⇛", "🡒"};
  constexpr std::array<std::string_view, 6> shafts{"-", "=", "~", "–", "—", "−"};
  constexpr std::size_t longest = 12;
  for (const std::string_view arrow : whole) {
    if (text.starts_with(arrow)) return arrow.size();
  }
  const std::size_t tail = text.starts_with('<') || text.starts_with('|') ? 1 : 0;
  for (const std::string_view shaft : shafts) {
    std::size_t end = tail;
    while (end < longest && text.substr(end).starts_with(shaft)) end += shaft.size();
    if (end > tail && text.substr(end).starts_with('>'))
      return end + (text.substr(end).starts_with(">> ") ? 2 : 1);
  }
  return 0;
}

std::vector<ArrowPlace> arrows_in_mask(std::string_view mask, bool needs_spaces) {
  const auto is_gap = [&](std::size_t at) {
    return at >= mask.size() || contains_any(" \t", {&mask[at], 1});
  };
  std::vector<ArrowPlace> arrows;
  for (std::size_t at = 0; at < mask.size(); ++at) {
    const std::size_t length = needs_spaces && !is_gap(at - 1) ? 0 : arrow_length(mask.substr(at));
    if (length == 0 || (needs_spaces && !is_gap(at + length))) continue;
    arrows.push_back({at, at + length});
    at += length - 1;
  }
  return arrows;
}

}  // namespace

QuotedStart quoted_start(std::string_view text) {
  for (const QuotePair& pair : quote_pairs) {
    if (text.starts_with(pair.first)) return quoted_by(text, pair);
  }
  return {};
}

std::string mask_strings(std::string_view text) {
  std::string mask(text);
  // Searching again for a quote that was not found would take quadratic time.
  std::array<bool, quote_pairs.size()> is_unclosed{};
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool may_open = text[at] == '"' || text[at] == '\'' || text[at] == '`' || text[at] == '\xE2';
    if (!may_open || (at > 0 && is_alphanumeric_at(text, at - 1))) continue;
    for (std::size_t kind = 0; kind < quote_pairs.size(); ++kind) {
      const QuotePair& pair = quote_pairs.at(kind);
      if (is_unclosed.at(kind) || !text.substr(at).starts_with(pair.first)) continue;
      const auto [content, length] = quoted_by(text.substr(at), pair);
      is_unclosed.at(kind) = length == 0;
      mask.replace(at + pair.first.size(), content.size(), content.size(), '_');
      at += std::max<std::size_t>(length, 1) - 1;
      break;
    }
  }
  return mask;
}

std::string mask_values(std::string_view text) {
  std::string mask = mask_strings(text);
  std::vector<std::size_t> open;
  std::vector<std::pair<std::size_t, std::size_t>> outermost;
  for (std::size_t at = 0; at < mask.size(); ++at) {
    if (opening_brackets.find(mask[at]) != std::string_view::npos) open.push_back(at);
    if (open.empty() || mask[at] != closing_brackets[opening_brackets.find(mask[open.back()])]) continue;
    while (!outermost.empty() && outermost.back().first > open.back()) outermost.pop_back();
    outermost.emplace_back(open.back(), at);
    open.pop_back();
  }
  for (const auto& [from, to] : outermost) mask.replace(from + 1, to - from - 1, to - from - 1, '_');
  return mask;
}

bool is_bracketed(std::string_view text) {
  const std::size_t kind = text.size() < 2 ? std::string_view::npos : opening_brackets.find(text[0]);
  return kind != std::string_view::npos && text.back() == closing_brackets[kind] &&
         mask_values(text).find_first_not_of('_', 1) == text.size() - 1;
}

std::vector<std::string_view> split_outside_values(std::string_view text, std::string_view separator) {
  const std::string mask = mask_values(text);
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(mask.find(separator, start), text.size());
    const std::string_view piece = trim(text.substr(start, end - start));
    if (!piece.empty() || !trim(separator).empty()) pieces.push_back(piece);
    start = end + separator.size();
  }
  return pieces;
}

std::vector<ArrowPlace> find_arrows(std::string_view text) {
  if (!contains_any(text, ">\xE2\xF0")) return {};
  const std::string mask = mask_values(text);
  if (auto arrows = arrows_in_mask(mask, true); !arrows.empty()) return arrows;
  // In `(( -> ))` the brackets are the values' own.
  if (auto arrows = arrows_in_mask(mask_strings(text), true); !arrows.empty()) return arrows;
  return arrows_in_mask(mask, false);
}

bool ends_in_arrow(std::string_view text) {
  const auto arrows = find_arrows(text);
  return !arrows.empty() && arrows.back().end == text.size();
}

bool starts_with_arrow(std::string_view text) {
  const auto arrows = find_arrows(text);
  return !arrows.empty() && arrows[0].start == text.find_first_not_of(' ');
}

}  // namespace caddie::question
