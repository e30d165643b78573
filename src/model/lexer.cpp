#include "model/lexer.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "model/json.hpp"

namespace caddie::inline model {
namespace {

using QuotePair = std::pair<std::string_view, std::string_view>;
constexpr std::array<QuotePair, 5> quote_pairs{
    {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};
constexpr std::string_view opening_brackets = "[({";
constexpr std::string_view closing_brackets = "])}";

bool is_alphanumeric_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

QuotedStart quoted_by(std::string_view text, const QuotePair& pair, Writer writer) {
  const auto& [open, close] = pair;
  for (std::size_t at = open.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (!text.substr(at).starts_with(close)) continue;
    const bool is_apostrophe = writer == Writer::person && is_alphanumeric_at(text, at + close.size());
    if (!is_apostrophe) return {text.substr(open.size(), at - open.size()), at + close.size()};
  }
  return writer == Writer::program ? QuotedStart{text.substr(open.size()), text.size()} : QuotedStart{};
}

/// The character of an escape such as `\x41` that `text` starts with, and the escape's length.
std::pair<std::string, std::size_t> leading_escape(std::string_view text) {
  constexpr std::string_view letters = "ntr0\\\"'`";
  constexpr std::string_view meanings{"\n\t\r\0\\\"'`", letters.size()};
  if (text.size() < 2) return {"\\", 1};
  if (const std::size_t at = letters.find(text[1]); at != std::string_view::npos) return {{meanings[at]}, 2};
  // A byte, one code unit, or a surrogate pair.
  for (const std::size_t length : {4, 6, 12}) {
    const std::string escape = replace_all(text.substr(0, length), "\\x", "\\u00");
    const auto decoded =
        contains_any("ux", text.substr(1, 1)) ? try_parse_json('"' + escape + '"') : std::nullopt;
    if (decoded) return {*decoded->get<std::string>(), length};
  }
  return {"\\", 1};
}

}  // namespace

QuotedStart quoted_start(std::string_view text, Writer writer) {
  for (const QuotePair& pair : quote_pairs) {
    const bool is_ascii = pair.first.size() == 1;
    if (text.starts_with(pair.first) && (is_ascii || writer == Writer::person))
      return quoted_by(text, pair, writer);
  }
  return {};
}

std::string unescaped(std::string_view content) {
  std::string text;
  for (std::size_t at = content.find('\\'); at != std::string_view::npos; at = content.find('\\')) {
    const auto [character, length] = leading_escape(content.substr(at));
    text.append(content.substr(0, at)).append(character);
    content.remove_prefix(std::min(content.size(), at + length));
  }
  return text.append(content);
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
      const auto [content, length] = quoted_by(text.substr(at), pair, Writer::person);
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

}  // namespace caddie::inline model
