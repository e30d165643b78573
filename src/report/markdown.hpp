#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/result.hpp"

namespace caddie::report {

/// What a post says beyond the answer's result. Any part may be empty.
struct Writeup {
  std::string interpreter;
  std::vector<double> earlier_sizes;  ///< The largest first.
  std::string usage;                  ///< A sentence on its input and output.
  std::string link;
  std::string link_text;
};

/// Each accepted answer ready to post, then a short account of the others. `writeups` go by the results'
/// places.
std::string render_posts(const Run& run, const std::map<std::size_t, Writeup>& writeups = {});

/// The answers that were not accepted, with why for the first few; empty if there are none.
std::string render_rejections(const Run& run);

/// One line with Markdown's punctuation escaped.
std::string markdown_text(std::string_view text);
/// One line as a code span, in which forges link no address and notify nobody.
std::string markdown_code(std::string_view text);
/// Likewise for a table, where a pipe ends a cell even inside a code span. Nothing for no text.
std::string markdown_cell(std::string_view text);

}  // namespace caddie::report
