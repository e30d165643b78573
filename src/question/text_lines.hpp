#pragma once

#include <string_view>
#include <vector>

#include "post/post.hpp"
#include "question/layout.hpp"

namespace caddie::question {

/// Markdown's prose loses its markup only if the text shows signs of Markdown, since a block that was copied
/// from a page may hold any character. A blank line stands at each end of a code block.
std::vector<TextLine> read_text_lines(std::string_view text, post::Markup markup);

}  // namespace caddie::question
