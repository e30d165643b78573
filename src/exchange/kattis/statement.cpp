#include "exchange/kattis/statement.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace caddie::exchange::kattis {
namespace {

/// What is between the braces of a line that is one command.
std::string_view argument(std::string_view line) {
  const std::size_t open = line.find('{');
  return open == std::string_view::npos ? "" : line.substr(open + 1, line.rfind('}') - open - 1);
}

}  // namespace

std::string package_statement(std::string_view markdown) {
  std::string text;
  bool in_code = false;
  bool in_examples = false;
  for (const auto line : split_lines(markdown)) {
    if (line.starts_with("```")) in_code = !in_code;
    const bool is_heading = !in_code && line.starts_with('#');
    if (is_heading && line.starts_with("# ") && trim(text).empty()) continue;
    if (is_heading) in_examples = lowercase(line).find("# example") != std::string::npos;
    if (!in_examples) text.append(line).push_back('\n');
  }
  return std::string(trim(text)) + '\n';
}

std::string statement_from_latex(std::string_view latex) {
  std::string text;
  for (const auto line : split_lines(latex)) {
    const std::string_view bare = trim(line);
    if (bare.starts_with("\\section") || bare == "\\begin{Input}" || bare == "\\begin{Output}") {
      text += fmt::format("## {}\n\n", argument(bare));
    } else if (!bare.starts_with('%') && bare != "\\nextsample" && bare != "\\remainingsamples" &&
               !bare.starts_with("\\problemname") && bare != "\\end{Input}" && bare != "\\end{Output}") {
      text.append(bare).push_back('\n');
    }
  }
  return text;
}

std::string latex_title(std::string_view latex) {
  constexpr std::string_view plain_name = "%% plainproblemname:";
  for (const auto line : split_lines(latex)) {
    if (line.starts_with(plain_name)) return std::string(trim(line.substr(plain_name.size())));
  }
  for (const auto line : split_lines(latex)) {
    if (trim(line).starts_with("\\problemname")) return std::string(argument(line));
  }
  return {};
}

}  // namespace caddie::exchange::kattis
