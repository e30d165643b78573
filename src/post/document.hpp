#pragma once

#include <string>
#include <vector>

namespace caddie::post {

struct CodeBlock {
  std::string info;  ///< What follows the opening fence, or the language in a <pre>'s class.
  std::string text;  ///< With its tabs and spaces as written, and a newline after each line.
  int line = 0;      ///< Of the first line of `text`, from 1; 0 if the block is blank.
};

/// A heading or paragraph as it reads: no markup and nothing struck out, but code still in backticks.
struct Passage {
  std::string text;
  bool heading = false;
  std::size_t blocks_before = 0;  ///< How many code blocks come first.
  // Only HTML gives these. Inside Markdown, its lines count from its own start.
  int line = 0;
  int heading_level = 0;
  bool is_item = false;  ///< Of a list, or a table's row with a tab between its cells.
};

/// What matters of a text, whether it was Markdown or HTML.
struct Document {
  std::vector<CodeBlock> blocks;  ///< Fenced, indented or in <pre>.
  std::vector<Passage> passages;
  std::vector<std::string> links;  ///< The targets, in the order of their use.
};

}  // namespace caddie::post
