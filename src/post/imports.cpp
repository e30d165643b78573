#include "post/imports.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace caddie::post {
namespace {

constexpr std::size_t longest_imports = 500;

/// The statement that starts the text, if it does nothing but import.
std::string_view leading_import(std::string_view text) {
  static const Regex statement(
      R"(^(?:#(?:include|import) ?[<"][\w./+]+[>"]|)"
      R"((?:from [\w.]+ import|(?:import|using|use|open|require|library)(?=[ ("']))[\w .,:*(){}"'/]+(?:;|(?=\n|$))))");
  return statement.find(text.substr(0, longest_imports)).value_or("");
}

bool is_only_imports(std::string_view text) {
  if (text.size() > longest_imports || trim(text).empty()) return false;
  for (text = trim(text); !leading_import(text).empty();)
    text = trim(text.substr(leading_import(text).size()));
  return text.empty();
}

/// A link's header has those of its tests too, so each one is tried alone.
std::vector<std::string_view> imports_in_header(std::string_view header) {
  std::vector<std::string_view> imports;
  for (std::string_view line : split(header.substr(0, longest_imports), '\n')) {
    for (line = trim(line); !leading_import(line).empty(); line = trim(line.substr(imports.back().size())))
      imports.push_back(leading_import(line));
  }
  return imports;
}

}  // namespace

std::vector<ChosenCode> with_imports(const CodeSources& sources) {
  const Post& post = sources.post;
  const auto code = std::ranges::find_if_not(post.blocks, is_only_imports);
  if (code == post.blocks.end()) return {};
  std::vector<ChosenCode> versions;
  const auto add = [&](std::string_view imports, const std::string& place) {
    if (!is_only_imports(imports) || contains(*code, trim(imports))) return;
    const std::string bare(trim(imports));
    for (const std::string& above : {bare, bare + '\n'}) {
      if (!above.ends_with(';') && !above.ends_with('\n')) continue;
      versions.push_back(
          {.text = above + *code, .origin = "a block and the imports in " + place, .imports = above.size()});
    }
  };
  for (const std::string& block : post.blocks) add(block, "another");
  for (const std::string& quotation : post.quotations) add(quotation, "the text");
  if (sources.links.empty()) return versions;
  for (const auto statement : imports_in_header(sources.links[0].header)) add(statement, "the link's header");
  return versions;
}

std::optional<Answer> after_linked_imports(Answer answer) {
  Sidecar& sidecar = answer.sidecar;
  std::vector<std::string> lines;
  for (const auto statement : imports_in_header(sidecar.usage.header)) lines.emplace_back(statement);
  if (lines.empty()) return std::nullopt;
  if (!sidecar.header.empty()) lines.push_back(sidecar.header);
  sidecar.header = join(lines, "\n");
  return answer;
}

}  // namespace caddie::post
