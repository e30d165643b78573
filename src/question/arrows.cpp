#include "question/arrows.hpp"

#include <array>

#include "model/lexer.hpp"

namespace caddie::question {
namespace {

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
