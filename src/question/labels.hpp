#pragma once

#include <string_view>

namespace caddie::question {

/// What a line announces. A remark is such as "Explanation:", and another section such as "Rules".
enum class Label { none, test_cases, examples, input, output, truthy, falsy, remark, other_section };

/// With the end of the text, after the label's colon and any spaces.
std::pair<Label, std::string_view> label_of(std::string_view text, bool is_heading);
/// What the header of a column says that it holds: an input, the output, a remark, or none of them.
Label column_label(std::string_view header);

/// Mostly words, and several of them.
bool is_sentence(std::string_view text);
/// As the last lines of a question do, and no test case.
bool speaks_of_golf(std::string_view text);
/// Words after `#`, `//` or the like.
bool is_comment(std::string_view text);
/// Only dashes, bars and the like, as under a table's header.
bool is_rule(std::string_view text);
/// "None", as under the heading "Input".
bool denies_input(std::string_view text);
/// Only dots that stand for more of the same.
bool is_ellipsis(std::string_view text);
/// Words that say that an answer need not handle something.
bool is_waiver(std::string_view text);

}  // namespace caddie::question
