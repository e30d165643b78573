#include "post/recovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "language/code_page.hpp"
#include "post/hex_dump.hpp"
#include "post/key_names.hpp"

namespace caddie::post {
namespace {

using Versions = std::vector<ChosenCode>;

/// A claim that is this near a block's size is a slip, and no reason to cut the block.
constexpr std::size_t least_cut = 6;
constexpr std::size_t least_explained = 5;  // Times the size of the code.
constexpr std::size_t most_lines_to_cut = 100;
constexpr std::size_t largest_block = 30'000;

/// A browser shows the control characters of Latin-1 as those of Windows-1252. Nothing unless that is why the
/// language's page cannot hold the block.
Versions with_latin_controls(const std::string& block, const CodeSources& sources) {
  const auto is_held = [&](const std::string& text) {
    return read_source(text, sources.encoding, true).size.encoding != Size{}.encoding;
  };
  if (sources.encoding == Size{}.encoding || is_held(block)) return {};
  const CodePage& shown = *find_code_page("cp1252");
  if (!shown.count(block).missing.empty()) return {};
  const std::string meant = find_code_page("latin-1")->decode(shown.encode(block));
  return is_held(meant) ? Versions{{meant}} : Versions{};
}

/// Whether the bytes have a good part of the block's text, as its dump has and one of its output has not.
bool has_text_of(std::string_view bytes, std::string_view block) {
  constexpr std::size_t most_pieces = 200;
  std::size_t pieces = 0;
  std::size_t shared = 0;
  for (std::size_t at = 0; at + 3 <= block.size() && pieces < most_pieces; ++at) {
    const std::string_view piece = block.substr(at, 3);
    if (std::ranges::any_of(piece, [](unsigned char letter) { return letter <= ' ' || letter > '~'; }))
      continue;
    ++pieces;
    if (bytes.find(piece) != std::string_view::npos) ++shared;
  }
  return 4 * shared >= pieces;
}

Versions dumped(const std::string& block, const CodeSources& sources) {
  const std::string& first = sources.post.blocks[0];
  Versions versions;
  for (const std::string& bytes : hex_dump_readings(block)) {
    if (&block != &first && sources.runs_from_source && !has_text_of(bytes, first)) continue;
    versions.push_back({bytes});
    if (bytes.ends_with('\n'))
      versions.push_back({std::string(without_final_newline(bytes)), " without its final newline"});
  }
  return versions;
}

Versions with_keys(const std::string& block, const CodeSources& /*sources*/) {
  const std::string keys = with_keys_as_characters(block);
  return keys != block ? Versions{{keys}} : Versions{};
}

Versions with_carets(const std::string& block, const CodeSources& /*sources*/) {
  // `^A` may well be code, but `^[` and `^M` are how a terminal shows Escape and Return.
  return contains(block, "^[") || contains(block, "^M") ? Versions{{with_carets_as_characters(block)}}
                                                        : Versions{};
}

/// The site puts these into long words in comments, from where authors copy them.
Versions without_zero_widths(const std::string& block, const CodeSources& /*sources*/) {
  std::string text = block;
  for (const std::string_view unseen : {"\u200B", "\u200C", "\uFEFF"}) text = replace_all(text, unseen, "");
  return text != block ? Versions{{text}} : Versions{};
}

Versions as_shown(const std::string& block, const CodeSources& /*sources*/) {
  return {{block}};
}

Versions with_final_newline(const std::string& block, const CodeSources& sources) {
  return sources.may_count_final_newline ? Versions{{block + '\n'}} : Versions{};
}

/// The code with the flags of `#!/bin/tool -p` or `$ tool -p`, if that has nothing else after the tool.
Versions run_by(std::string_view command, const std::string& code) {
  auto words = split_words(command);
  if (!words.empty() && (words[0] == "$" || words[0] == "#!")) words.erase(words.begin());
  const auto is_flag = [](std::string_view word) { return word.starts_with('-'); };
  if (words.empty() || !std::all_of(words.begin() + 1, words.end(), is_flag)) return {};
  return {{.text = code, .flags = {words.begin() + 1, words.end()}}};
}

Versions below_shebang(const std::string& block, const CodeSources& /*sources*/) {
  const std::size_t end = block.find('\n');
  if (!block.starts_with("#!") || end == std::string::npos) return {};
  return run_by(block.substr(0, end), block.substr(end + 1));
}

/// The code inside `tool -pe 'CODE'`.
Versions quoted_in_command(const std::string& block, const CodeSources& /*sources*/) {
  const auto pieces = split(block, '\'');
  if (block.starts_with("#!") || pieces.size() < 3) return {};
  // Another command may pipe the input to it.
  const Versions code = run_by(pieces[0].substr(pieces[0].rfind('|') + 1), std::string(pieces[1]));
  // With neither a flag nor a space before it, the quote is the code's own.
  return code.empty() || (code[0].flags.empty() && !pieces[0].ends_with(' ')) ? Versions{} : code;
}

Versions trimmed(const std::string& block, const CodeSources& /*sources*/) {
  return {{std::string(trim(block))}};
}

Versions with_tabs(const std::string& block, const CodeSources& /*sources*/) {
  return {{replace_all(block, "    ", "\t")}};
}

/// The line before a remark that follows two spaces, as in `x=>x  // 4 bytes`.
std::string_view before_remark(std::string_view line) {
  return trim_end(line.substr(0, std::min({line.find("  "), line.find(" //"), line.find(" # ")})));
}

/// A block may hold several versions, or the code and then its tests.
Versions parts(const std::string& block, const CodeSources& /*sources*/) {
  const auto lines = split(block, '\n');
  if (lines.size() > most_lines_to_cut) return {};
  Versions versions;
  const auto add = [&](std::string_view part, std::size_t first, std::size_t last) {
    if (trim(part).empty() || part.size() + least_cut > block.size()) return;
    versions.push_back({std::string(part), first == last
                                               ? fmt::format("line {}", first + 1)
                                               : fmt::format("lines {} to {}", first + 1, last + 1)});
  };
  std::size_t paragraph = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trim(lines[i]).empty()) {
      paragraph = i + 1;
      continue;
    }
    const char* end = lines[i].data() + lines[i].size();
    if (i + 1 == lines.size() || trim(lines[i + 1]).empty())
      for (const std::string_view text{lines[paragraph].data(), end}; const auto part : {text, trim(text)})
        add(part, paragraph, i);
    // An indented line belongs to the one above it, unless a long explanation hangs from the first.
    const bool is_explained = i == 0 && least_explained * lines[0].size() < block.size();
    const bool goes_on = !is_explained && i + 1 < lines.size() && lines[i + 1].find_first_of(" \t") == 0;
    if (goes_on || lines[i].find_first_of(" \t") == 0) continue;
    add(lines[i], i, i);
    add(before_remark(lines[i]), i, i);
  }
  return versions;
}

Versions joined(const std::string& block, const CodeSources& sources) {
  return sources.post.mentions_added_lines ? Versions{{on_one_line(block)}} : Versions{};
}

enum class Blocks { first, later, all };

struct Recovery {
  Versions (*transform)(const std::string& block, const CodeSources& sources);
  Blocks blocks;
  Cost cost;
  std::string_view explanation;  ///< With {} for the `origin` that the transform gives.
};

constexpr auto recoveries = std::to_array<Recovery>({
    {with_latin_controls, Blocks::first, Cost::none,
     "the block with the control characters that a browser shows as others"},
    {dumped, Blocks::all, Cost::decoded, "a hex dump{}"},
    {with_keys, Blocks::first, Cost::decoded, "the block with a character for each named key"},
    {without_zero_widths, Blocks::first, Cost::decoded, "the block without its characters of no width"},
    {as_shown, Blocks::later, Cost::whole, "a later block"},
    {with_final_newline, Blocks::all, Cost::whole, "a block and its final newline"},
    {below_shebang, Blocks::all, Cost::whole, "the block without its #! line"},
    {quoted_in_command, Blocks::all, Cost::whole, "the quoted part of a command"},
    {trimmed, Blocks::first, Cost::whole, "the block without the spaces round it"},
    {with_tabs, Blocks::first, Cost::whole, "the block with tabs where the page shows four spaces"},
    {with_carets, Blocks::first, Cost::whole, "the block with a control character for each such as ^["},
    {parts, Blocks::first, Cost::cut, "{} of a block"},
    {joined, Blocks::first, Cost::cut, "the block without its line breaks"},
});

}  // namespace

Versions recovered_versions(Cost cost, std::span<const std::string> blocks, const CodeSources& sources) {
  Versions versions;
  for (const std::string& block : blocks) {
    if (block.size() > largest_block) continue;
    const Blocks place = &block == blocks.data() ? Blocks::first : Blocks::later;
    for (const Recovery& way : recoveries) {
      if (way.cost != cost || (way.blocks != place && way.blocks != Blocks::all)) continue;
      for (ChosenCode& code : way.transform(block, sources)) {
        code.origin = replace_all(way.explanation, "{}", code.origin);
        code.is_decoded = cost <= Cost::decoded;
        versions.push_back(std::move(code));
      }
    }
  }
  return versions;
}

std::string on_one_line(std::string_view block) {
  std::string text;
  for (const auto line : split(block, '\n')) text += trim(line);
  return text;
}

}  // namespace caddie::post
