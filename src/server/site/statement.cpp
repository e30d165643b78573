#include "server/site/statement.hpp"

#include <fmt/core.h>
#include <md4c-html.h>

#include "base/text.hpp"
#include "report/html/parts.hpp"

namespace caddie::server {
namespace {

/// Draws each example whose input and output are both small grids of numbers.
std::string with_grids_drawn(const std::string& markup) {
  constexpr std::string_view start = "<pre><code class=\"language-input\">";
  constexpr std::string_view middle = "</code></pre>\n<pre><code class=\"language-output\">";
  constexpr std::string_view end = "</code></pre>";
  std::string drawn;
  std::size_t copied = 0;
  for (auto at = markup.find(start); at != std::string::npos; at = markup.find(start, at + 1)) {
    const std::size_t input = at + start.size();
    const std::size_t input_end = markup.find(end, input);
    if (markup.compare(input_end, middle.size(), middle) != 0) continue;
    const std::size_t output = input_end + middle.size();
    const std::size_t output_end = markup.find(end, output);
    const auto before = report::html::number_picture("Input", markup.substr(input, input_end - input));
    const auto after = report::html::number_picture("Output", markup.substr(output, output_end - output));
    if (before.empty() || after.empty()) continue;
    drawn +=
        fmt::format("{}<div class=\"picture\">{}{}</div>", markup.substr(copied, at - copied), before, after);
    copied = output_end + end.size();
  }
  return drawn + markup.substr(copied);
}

}  // namespace

std::string statement_markup(std::string_view markdown) {
  if (markdown.starts_with("# ")) markdown.remove_prefix(std::min(markdown.find('\n'), markdown.size()));
  std::string markup;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* into) {
    static_cast<std::string*>(into)->append(text, size);
  };
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &markup,
          MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_PERMISSIVEURLAUTOLINKS, 0);
  // The text's own < is escaped, so these can only be the renderer's tags.
  markup = replace_all(markup, "<img src=", "<img data-source=");
  markup = replace_all(markup, "<a href=", "<a data-target=");
  markup = replace_all(markup, "<a data-target=\"http://", "<a href=\"http://");
  markup = replace_all(markup, "<a data-target=\"https://", "<a href=\"https://");
  return with_grids_drawn(markup);
}

}  // namespace caddie::server
