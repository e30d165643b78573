#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caddie::inline base {

inline constexpr std::string_view whitespace = " \t\n\v\f\r";

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

/// The pieces between separators; one empty piece for empty text.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The lines, where a final newline ends the last one; none for empty text.
std::vector<std::string_view> split_lines(std::string_view text);
/// The last that is not blank; empty if there is none.
std::string_view last_line(std::string_view text);
/// The runs of anything but whitespace.
std::vector<std::string_view> split_words(std::string_view text);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
bool has_utf16_bom(std::string_view bytes);
std::string_view without_bom(std::string_view text);
std::string_view without_final_newline(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Lowers ASCII letters alone.
std::string lowercase(std::string_view text);

/// Output as it is compared: no whitespace at the end of a line, and no newlines at the end.
std::string normalize_output(std::string_view text);

/// The characters of UTF-8 text. A byte that is not UTF-8 is a piece by itself.
std::vector<std::string_view> split_characters(std::string_view text);
/// The code point, if `character` is exactly one in UTF-8.
std::optional<char32_t> code_point(std::string_view character);
std::string to_utf8(char32_t point);
bool is_utf8(std::string_view text);

/// Text that is safe on a terminal: controls, invisible formatting and stray bytes become escapes such as
/// `\r` and `\x1b`. Newlines are kept only on request.
std::string printable(std::string_view text, bool keep_newlines = false);
/// A printable, quoted excerpt for a message.
std::string quote(std::string_view text, std::size_t max_characters = 40);

/// A block of code in Markdown, which no backticks in the text can end.
std::string fenced_block(std::string_view tag, std::string_view text);

/// "1 case", "2,000 cases".
std::string counted(std::size_t count, std::string_view noun);

/// `; did you mean "x"?` for a near miss, else `; choose from a, b, c`.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace caddie::inline base
