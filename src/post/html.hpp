#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "post/document.hpp"

namespace caddie::post {

inline constexpr std::size_t max_html_depth = 100;

/// The parser's time and memory grow with the square of a text's markup, so one post gets only this much.
struct HtmlAllowance {
  std::size_t allocations = 60'000;  ///< About 10,000 tags.
  std::size_t bytes = std::size_t{64} << 20;
};

/// Adds what a browser shows of UTF-8 `html`. Throws InputError if it is too deep, or the allowance runs out.
void add_html(Document& document, std::string_view html, HtmlAllowance& allowance);

Document parse_html(std::string_view html);

/// UTF-8 text with characters for its entities. What looks like a tag stays.
std::string without_entities(std::string_view text);

}  // namespace caddie::post
