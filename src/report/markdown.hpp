#pragma once

#include <string>
#include <string_view>

#include "model/result.hpp"

namespace caddie {

/// Each accepted answer ready to post, then a short account of the others.
std::string render_posts(const Run& run);

/// The answers that were not accepted, with why for the first few; empty if there are none.
std::string render_rejections(const Run& run);

/// One line with Markdown's punctuation escaped.
std::string markdown_text(std::string_view text);
/// One line as a code span, in which forges link no address and notify nobody.
std::string markdown_code(std::string_view text);

}  // namespace caddie
