#include "report/markdown.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/terminal.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

constexpr std::size_t longest_line = 400;
constexpr std::size_t max_explained = 10;

/// More backticks than the text has in a row.
std::string delimiter_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char byte : text) {
    run = byte == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  std::string delimiter(least, '`');
  return delimiter;
}

std::string fenced(std::string_view text, std::string_view language) {
  const bool plain =
      language.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-_") == std::string::npos;
  return fmt::format("{0}{1}\n{2}\n{0}\n", delimiter_for(text, 3), plain ? language : "", text);
}

std::string hex_dump(std::string_view bytes) {
  std::string dump;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    dump += fmt::format("{}{:02x}", i > 0 && i % 32 == 0 ? "\n" : "", static_cast<unsigned char>(bytes[i]));
  }
  return dump;
}

std::string post(const Result& result, Scoring scoring, const Writeup& writeup) {
  std::string header =
      "# " + markdown_text(writeup.interpreter.empty() ? result.language_name : writeup.interpreter);
  if (!result.flags.empty()) header += " " + markdown_code(join(result.flags, " "));
  header += ", ";
  for (const double size : writeup.earlier_sizes) header += "<s>" + size_number(size) + "</s> ";
  header += size_text(score_of(result, scoring), scoring);
  if (scoring == Scoring::chars) header += " (" + size_text(result.size.exact_bytes(), Scoring::bytes) + ")";

  const std::string shown = printable_code(result.source);
  std::vector<std::string> parts{header + "\n", fenced(shown, result.language)};
  if (shown != result.source) {
    parts.emplace_back("Unprintable characters are escaped above. `xxd -r -p` turns this into the code:\n");
    parts.push_back(fenced(hex_dump(result.source), "text"));
  }
  if (!writeup.link.empty()) parts.push_back(fmt::format("[{}]({})\n", writeup.link_text, writeup.link));
  if (result.size.encoding != Size{}.encoding) {
    parts.push_back(fmt::format("Counted in the {} code page.\n", markdown_text(result.size.encoding)));
  }
  if (result.wrapper_bytes > 0) {
    parts.push_back(fmt::format("Needs a header or footer of {}, which is not counted.\n",
                                size_text(result.wrapper_bytes, Scoring::bytes)));
  }
  for (const auto& [part, code] : {std::pair("Header", &result.header), {"Footer", &result.footer}}) {
    if (code->empty()) continue;
    parts.push_back(fmt::format("{}:\n\n{}", part, fenced(printable_code(*code), result.language)));
  }
  if (!result.inferred.empty())
    parts.push_back(fmt::format("Needs {}.\n", markdown_text(join(result.inferred, ", "))));
  if (!writeup.usage.empty()) {
    parts.push_back(markdown_text(writeup.usage) + "\n");
  } else if (!result.convention.empty()) {
    parts.push_back(markdown_code(result.convention) + "\n");
  }
  return join(parts, "\n");
}

}  // namespace

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char byte : clip(text, longest_line)) {
    if (std::string_view("\\`*_[]<>&#|~$").find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string markdown_code(std::string_view text) {
  const std::string shown = text.empty() ? " " : clip(text, longest_line);
  const bool padded = shown.front() == '`' || shown.back() == '`';
  return fmt::format("{0}{1}{2}{1}{0}", delimiter_for(shown, 1), padded ? " " : "", shown);
}

std::string render_rejections(const Run& run) {
  std::vector<std::string> parts;
  std::size_t explained = 0;
  for (const auto& result : run.results) {
    if (result.verdict == Verdict::accepted) continue;
    const bool foreseen = rejected_as_expected(result);
    const std::string cases = result.fits_no_call() ? std::string(no_call_fits) : cases_text(result);
    parts.push_back(
        fmt::format("**{}**{}: {} for {}, {}{}\n", name_of(result.verdict), foreseen ? " (as expected)" : "",
                    markdown_code(result.submission), markdown_code(result.challenge),
                    size_text(result.size.exact_bytes(), Scoring::bytes), cases.empty() ? "" : ", " + cases));
    if (foreseen || ++explained > max_explained) continue;
    const std::string details =
        render_details(result, challenge_of(run, result.challenge).drawing, {.height = 30});
    if (!details.empty()) parts.push_back(fenced(without_final_newline(details), "text"));
  }
  return parts.empty() ? "" : "## Not accepted\n\n" + join(parts, "\n");
}

std::string render_posts(const Run& run, const std::map<std::size_t, Writeup>& writeups) {
  std::vector<std::string> parts;
  for (const auto& result : run.results) {
    if (result.verdict != Verdict::accepted) continue;
    const auto found = writeups.find(&result - run.results.data());
    parts.push_back(post(result, challenge_of(run, result.challenge).scoring,
                         found == writeups.end() ? Writeup() : found->second));
    if (run.results.size() > 1) {
      parts.back() +=
          fmt::format("\n{} for {}\n", markdown_code(result.submission), markdown_code(result.challenge));
    }
  }
  if (const std::string rejections = render_rejections(run); !rejections.empty()) {
    parts.push_back(fmt::format("{}\n{}", rejections, render_summary(run, {})));
  }
  return join(parts, "\n");
}

std::string markdown_cell(std::string_view text) {
  return text.empty() ? "" : replace_all(markdown_code(text), "|", "\\|");
}

}  // namespace caddie::report
