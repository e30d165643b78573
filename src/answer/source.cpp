#include "answer/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "answer/function_name.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "language/code_page.hpp"

namespace caddie::inline answer {
namespace {

using Notes = std::vector<std::string>;

constexpr std::string_view unused_name_advice = "is never used: leave it out to save";

/// An editor ends every line alike, so a CR before only some line feeds is the author's.
bool has_only_crlf(std::string_view bytes) {
  for (auto at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1)) {
    if (at == 0 || bytes[at - 1] != '\r') return false;
  }
  return true;
}

std::string without_editor_line_ends(std::string_view bytes, bool keeps_final_newline, Notes& notes) {
  // Packed bytes hold CR LF by chance. There, only one at the very end shows an editor's hand.
  const bool is_editors = has_only_crlf(bytes) && (bytes.ends_with('\n') || is_utf8(bytes));
  std::string text = is_editors ? replace_all(bytes, "\r\n", "\n") : std::string(bytes);
  if (text.size() < bytes.size()) {
    notes.push_back(fmt::format("read {} as LF", counted(bytes.size() - text.size(), "CRLF line end")));
  }
  if (!keeps_final_newline && text.ends_with('\n')) {
    text.pop_back();
    notes.emplace_back("dropped the final newline");
  }
  return text;
}

bool is_all_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

/// As a script with an archive after it does. Data that is packed in a string ends in a quote or a bracket.
bool ends_in_data(std::string_view bytes) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' && std::isspace(byte) == 0; };
  const std::size_t last = bytes.find_last_not_of("\r\n");
  return std::ranges::any_of(bytes, is_control) && std::isprint(static_cast<unsigned char>(bytes[last])) == 0;
}

/// Code is mostly ASCII, which UTF-16 writes with a zero byte.
bool is_utf16_code(std::string_view bytes) {
  const bool is_little_endian = bytes.starts_with("\xFF\xFE");
  if (bytes.size() % 2 != 0 || !has_utf16_bom(bytes)) return false;
  std::size_t narrow = 0;
  for (std::size_t at = is_little_endian ? 3 : 2; at < bytes.size(); at += 2)
    narrow += bytes[at] == 0 ? 1 : 0;
  return 2 * narrow >= bytes.size() / 2 - 1;
}

/// The name in a comment such as `#coding:L1`, on the first line or after a first line that is a comment.
std::string_view declared_name(std::string_view bytes) {
  for (int number = 0; number < 2 && bytes.starts_with('#'); ++number) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    if (const auto at = std::min(line.find("coding:"), line.find("coding=")); at != std::string_view::npos) {
      const std::string_view rest = trim(line.substr(at + std::string_view("coding:").size()));
      return rest.substr(0, rest.find_first_of(" \t;"));
    }
    bytes.remove_prefix(std::min(bytes.find('\n'), bytes.size() - 1) + 1);
  }
  return {};
}

void note_unused_name(std::string_view code, const Dialect& dialect, Size& size) {
  const std::string_view naming = unused_naming(code, dialect);
  if (naming.empty()) return;
  size.notes.push_back(
      fmt::format("the leading {} {} {}", quote(naming), unused_name_advice, counted(naming.size(), "byte")));
}

/// A file that is not UTF-8 already holds one byte a character.
Source read_raw(std::string_view bytes, const CodePage& page, bool verbatim) {
  Source source;
  source.size.notes.emplace_back("the file is not UTF-8, so its raw bytes are counted");
  // No editor writes a golfing page's own bytes, and there 0x0A need not be a newline.
  const std::string kept = verbatim || page.runs_as_text
                               ? std::string(bytes)
                               : without_editor_line_ends(bytes, false, source.size.notes);
  source.code = page.decode(kept);
  source.runnable = page.runs_as_text ? source.code : kept;
  source.size.bytes = source.size.chars = kept.size();
  source.size.encoding = page.name;
  return source;
}

void count_in_page(const CodePage& first, Source& source) {
  Size& size = source.size;
  const CodePage* page = page_holding(first, source.code);
  if (page == nullptr) {
    const std::string_view missing = first.count(source.code).missing;
    size.notes.push_back(fmt::format("{} (U+{:04X}) {} the {} code page, so the count is in UTF-8",
                                     quote(missing), static_cast<unsigned>(code_point(missing).value_or(0)),
                                     first.tokens.empty() ? "is not in" : "starts what cannot be sized in",
                                     first.name));
    return;
  }
  const double exact = page->count(source.code).bytes;
  size.bytes = static_cast<std::size_t>(std::ceil(exact));
  size.spare = std::ceil(exact) - exact;
  size.encoding = page->name;
  if (!page->runs_as_text) source.runnable = page->encode(source.code);
}

Source read_text(std::string_view bytes, const CodePage* page, bool verbatim, bool keeps_final_newline,
                 bool needs_bom) {
  Source source;
  Size& size = source.size;
  if (!verbatim && without_bom(bytes) != bytes) {
    size.notes.emplace_back(needs_bom ? "kept the byte-order mark, which the language needs to read UTF-8"
                                      : "dropped the byte-order mark");
    if (!needs_bom) bytes = without_bom(bytes);
  }
  source.code =
      verbatim ? std::string(bytes) : without_editor_line_ends(bytes, keeps_final_newline, size.notes);
  source.runnable = source.code;
  size.bytes = source.code.size();
  size.chars = split_characters(source.code).size();
  if (page != nullptr) count_in_page(*page, source);
  return source;
}

}  // namespace

void Source::keep_name() {
  std::erase_if(size.notes, [](const std::string& note) { return contains(note, unused_name_advice); });
}

Source read_source(std::string_view file_bytes, std::string_view encoding, bool verbatim,
                   bool keeps_final_newline, const Dialect& dialect) {
  const std::string_view body = without_bom(file_bytes);
  const bool may_declare = is_declared(encoding);
  const CodePage* page = may_declare ? nullptr : find_code_page(encoding);
  if (may_declare && !is_all_ascii(body)) page = declared_code_page(declared_name(body));
  const bool needs_bom =
      encoding == declared_or_bom_encoding && !is_all_ascii(body) && declared_name(body).empty();
  if (!verbatim && is_utf16_code(file_bytes)) {
    throw InputError(
        "the file is saved as UTF-16; save it as UTF-8, or set `verbatim: true` if these bytes are meant");
  }
  const bool reads_raw = page != nullptr && page->is_one_to_one();
  Source source = is_utf8(file_bytes)
                      ? read_text(file_bytes, page, verbatim, keeps_final_newline, needs_bom)
                      : read_raw(file_bytes, reads_raw ? *page : *find_code_page("latin-1"),
                                 verbatim || keeps_final_newline || ends_in_data(file_bytes) ||
                                     (page != nullptr && !reads_raw));
  if (page == nullptr || !page->runs_as_text) note_unused_name(source.code, dialect, source.size);
  return source;
}

}  // namespace caddie::inline answer
