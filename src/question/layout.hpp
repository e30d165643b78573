#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/lexer.hpp"
#include "question/labels.hpp"

namespace caddie::question {

/// A line of a question as its reader sees it, whatever the markup.
struct TextLine {
  int number = 0;    ///< In the file, from 1.
  std::string text;  ///< With no space at its end. A list or a row that spans lines is joined into one.
  int block = 0;     ///< Which code block it is in, from 1.
  int heading = 0;   ///< Its level, from 1, if it is marked as a heading.
  Label label = Label::none;
  std::string beside;  ///< What follows the label.
  bool has_arrow = false;

  bool is_code() const { return block != 0; }
  bool is_blank() const { return text.empty(); }
  bool is_prose() const { return !is_code() && is_sentence(text); }
  bool names_cases() const { return label == Label::test_cases || label == Label::examples; }
  bool names_field() const { return label == Label::input || label == Label::output; }
  bool names_outcome() const { return label == Label::truthy || label == Label::falsy; }
  /// In a block of code, `true` or `test` alone is a value and no label.
  bool is_labelled() const { return label != Label::none && (!is_code() || contains_any(text, " :")); }
  /// A few words that start with a capital, as a heading is in text that was copied from a page.
  bool is_title() const;
  /// Whether it could be a test case, or part of one.
  bool may_be_case() const;
};

using TextLines = std::span<const TextLine>;

/// Those from the start of the first to the end of the last.
inline TextLines lines_from(TextLines first, TextLines last) {
  return {first.data(), &last.back() + 1};
}

/// The runs of lines between blank ones, headings, comments and the labels of sections.
std::vector<TextLines> paragraphs_of(TextLines lines);

/// Text that is copied from a page has no blank line between a block and the sentence after it.
bool resumes_prose(TextLines above, const TextLine& line);

TextLines without_blank_ends(TextLines lines);

inline std::size_t indent_of(std::string_view text) {
  return text.find_first_not_of(' ');
}

/// The lines as one text. Each loses `margin` spaces, or as many as all of them have.
std::string text_of(TextLines lines, std::size_t margin = 0);
/// The indentation that all the lines share, which is that of the paste and not of its art.
std::size_t common_indent(TextLines lines);

}  // namespace caddie::question
