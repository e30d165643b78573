#include "post/code_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "answer/function_name.hpp"
#include "answer/source.hpp"
#include "base/text.hpp"
#include "language/code_page.hpp"
#include "post/hex_dump.hpp"
#include "post/key_names.hpp"

namespace caddie::post {
namespace {

using Versions = std::vector<ChosenCode>;

/// A claim that is this near a block's size is a slip, and no reason to cut the block.
constexpr std::size_t least_cut = 6;
constexpr std::size_t most_lines_to_cut = 100;
constexpr std::size_t longest_switch = 6;
constexpr std::size_t largest_block_to_cut = 30'000;

bool is_invisible(char letter) {
  return static_cast<unsigned char>(letter) <= ' ' || letter == '\x7F';
}

std::size_t control_characters(std::string_view text) {
  return std::ranges::count_if(
      text, [](char letter) { return is_invisible(letter) && letter != ' ' && letter != '\n'; });
}

/// Old rules charged for a flag's letters, and at times for its dash and a space.
bool is_cost_of(double extra, const std::vector<std::string>& flags) {
  double letters = 0;
  for (const auto& flag : flags) {
    const auto own = static_cast<double>(flag.size() - (flag.starts_with('-') ? 1 : 0));
    if (extra >= own && extra <= own + 2) return true;
    if (flag.size() <= longest_switch) letters += own;
  }
  return letters > 0 && extra >= letters - 1 && extra <= letters + 2 && extra > 0;
}

/// Longer flags, such as one that asks for a version, were mostly free.
std::string charged_flags(const std::vector<std::string>& flags) {
  std::vector<std::string> switches = flags;
  std::erase_if(switches, [](const std::string& flag) { return flag.size() > longest_switch; });
  return join(switches.empty() ? flags : switches, " ");
}

std::string with_tabs(std::string_view block) {
  return replace_all(block, "    ", "\t");
}

/// The flags of `#!/bin/tool -p` or `$ tool -p`, if it has nothing else after the tool.
std::optional<std::vector<std::string>> command_flags(std::string_view command) {
  auto words = split_words(command);
  if (!words.empty() && (words[0] == "$" || words[0] == "#!")) words.erase(words.begin());
  const auto is_flag = [](std::string_view word) { return word.starts_with('-'); };
  if (words.empty() || !std::all_of(words.begin() + 1, words.end(), is_flag)) return std::nullopt;
  return std::vector<std::string>(words.begin() + 1, words.end());
}

/// The code inside `tool -pe 'CODE'`, or below a `#!` line.
void add_unwrapped(std::string_view block, Versions& versions) {
  const bool is_script = block.starts_with("#!");
  const std::size_t open = block.find(is_script ? '\n' : '\'');
  if (open == std::string_view::npos) return;
  const std::size_t close = is_script ? block.size() : block.find('\'', open + 1);
  const auto flags = command_flags(block.substr(0, open));
  if (close == std::string_view::npos || !flags) return;
  if (!is_script && flags->empty() && !block.substr(0, open).ends_with(' ')) return;
  versions.push_back({std::string(block.substr(open + 1, close - open - 1)),
                      is_script ? "the block without its #! line" : "the quoted part of a command", *flags});
}

/// The line before a remark that follows two spaces, as in `x=>x  // 4 bytes`.
std::string_view before_remark(std::string_view line) {
  return trim_end(line.substr(0, std::min({line.find("  "), line.find(" //"), line.find(" # ")})));
}

/// A block may hold several versions, or the code and then its tests.
void add_parts(std::string_view block, Versions& versions) {
  const auto lines = split(block, '\n');
  if (lines.size() > most_lines_to_cut) return;
  const auto add = [&](std::string_view part, std::size_t first, std::size_t last) {
    if (trim(part).empty() || part.size() + least_cut > block.size()) return;
    versions.push_back(
        {std::string(part), first == last ? fmt::format("line {} of a block", first + 1)
                                          : fmt::format("lines {} to {} of a block", first + 1, last + 1)});
  };
  std::size_t paragraph = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trim(lines[i]).empty()) {
      paragraph = i + 1;
      continue;
    }
    const char* end = lines[i].data() + lines[i].size();
    if (i + 1 == lines.size() || trim(lines[i + 1]).empty())
      add({lines[paragraph].data(), end}, paragraph, i);
    // An indented line belongs to the one above it.
    const bool goes_on = i + 1 < lines.size() && lines[i + 1].find_first_of(" \t") == 0;
    if (goes_on || lines[i].find_first_of(" \t") == 0) continue;
    add(lines[i], i, i);
    add(before_remark(lines[i]), i, i);
  }
}

/// Line breaks that were put in to be read.
std::string on_one_line(std::string_view block) {
  std::string joined;
  for (const auto line : split(block, '\n')) joined += trim(line);
  return joined;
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

/// Code that a page cannot show as it is.
Versions decoded_versions(const CodeSources& sources) {
  const Post& post = sources.post;
  Versions versions;
  for (const std::string& block : post.blocks) {
    if (block.size() > largest_block_to_cut) continue;
    const bool is_first = &block == post.blocks.data();
    for (std::string& bytes : hex_dump_readings(block)) {
      if (!is_first && sources.runs_from_source && !has_text_of(bytes, post.blocks[0])) continue;
      versions.push_back({.text = bytes, .origin = "a hex dump", .is_decoded = true});
      if (!bytes.ends_with('\n')) continue;
      bytes.pop_back();
      versions.push_back(
          {.text = bytes, .origin = "a hex dump without its final newline", .is_decoded = true});
    }
    if (std::string keys = with_keys_as_characters(block); is_first && keys != block)
      versions.push_back({.text = std::move(keys),
                          .origin = "the block with a character for each named key",
                          .is_decoded = true});
  }
  return versions;
}

/// What the post may mean if it does not mean a block or a link as it stands, the likeliest first.
Versions altered_versions(const CodeSources& sources) {
  Versions versions = decoded_versions(sources);
  for (const std::string& block : sources.post.blocks) {
    if (block.size() > largest_block_to_cut) continue;
    const bool is_first = &block == sources.post.blocks.data();
    if (!is_first) versions.push_back({block, "a later block"});
    if (sources.may_count_final_newline) versions.push_back({block + '\n', "a block and its final newline"});
    add_unwrapped(block, versions);
    if (!is_first) continue;
    versions.push_back({std::string(trim(block)), "the block without the spaces round it"});
    versions.push_back({with_tabs(block), "the block with tabs where the page shows four spaces"});
  }
  if (sources.post.blocks.empty() || sources.post.blocks[0].size() > largest_block_to_cut) return versions;
  const std::string& first = sources.post.blocks[0];
  // A link that runs the whole block shows that it is one program.
  if (std::ranges::count(sources.links, first, &Link::code) > 0) return versions;
  add_parts(first, versions);
  if (sources.post.mentions_added_lines)
    versions.push_back({on_one_line(first), "the block without its line breaks"});
  return versions;
}

/// A browser shows the control characters of Latin-1 as those of Windows-1252. Nothing unless that is why the
/// language's page cannot hold the block.
std::optional<std::string> with_latin_controls(const std::string& block, const std::string& encoding) {
  const auto is_held = [&](const std::string& text) {
    return read_source(text, encoding, true).size.encoding != Size{}.encoding;
  };
  if (block.size() > largest_block_to_cut || encoding == Size{}.encoding || is_held(block))
    return std::nullopt;
  const CodePage& shown = *find_code_page("cp1252");
  if (!shown.count(block).missing.empty()) return std::nullopt;
  const std::string meant = find_code_page("latin-1")->decode(shown.encode(block));
  return is_held(meant) ? std::optional(meant) : std::nullopt;
}

class ClaimTest {
 public:
  ClaimTest(const CodeSources& sources, const Claim& claim) : sources_(sources), claim_(claim) {}

  /// In characters too, since a code page that Caddie lacks gives each a byte, and in UTF-8.
  bool is_met_by(const ChosenCode& code) const {
    if (code.text.size() > max_source_bytes) return false;
    const Size size = size_of(code);
    const auto meets = [&](std::size_t count) { return claim_.is_met_by({count, count}); };
    if (claim_.is_met_by(size) || meets(code.text.size())) return true;
    return !code.is_decoded && meets(size.chars);
  }

  bool is_explained_for(const ChosenCode& code) const {
    if (code.text.size() > max_source_bytes) return false;
    return !explain_claim(claim_, code.text, size_of(code), code.flags.empty() ? sources_.flags : code.flags,
                          sources_.dialect)
                .empty();
  }

 private:
  Size size_of(const ChosenCode& code) const { return read_source(code.text, sources_.encoding, true).size; }

  const CodeSources& sources_;
  Claim claim_;
};

}  // namespace

bool look_alike(std::string_view left, std::string_view right) {
  const auto visible = [](std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, is_invisible);
    return kept;
  };
  return visible(left) == visible(right);
}

std::string explain_claim(const Claim& claim, std::string_view code, const Size& size,
                          const std::vector<std::string>& flags, const Dialect& dialect) {
  const double extra = claim.excess_over(size);
  if (extra == 0) return {};
  if (extra > 0 && (extra == claim.added || is_cost_of(extra, flags))) {
    return flags.empty() ? fmt::format("the claim adds {} to the code", extra)
                         : fmt::format("the claim adds {} for {}, and flags are not counted", extra,
                                       quote(charged_flags(flags)));
  }
  const std::size_t naming = naming_size(code);
  const bool counts_characters = claim.unit == Scoring::chars || size.bytes == size.chars;
  const std::size_t cost = counts_characters ? split_characters(code.substr(0, naming)).size() : naming;
  if (names_function(code, dialect) && extra == -static_cast<double>(cost)) {
    const bool is_needed = calls_unbound(code.substr(naming), assigned_name(code));
    return fmt::format("the claim leaves out {}, which {}", quote(trim(code.substr(0, naming))),
                       is_needed ? "counts, since the function refers to itself" : "is free");
  }
  if (claim.unit == Scoring::bytes && claim.size == static_cast<double>(size.chars))
    return "the claim is its number of characters, so it may mean a code page";
  return {};
}

std::string guess_at_claim(const Claim& claim, std::string_view code, const Size& size) {
  if (claim.is_size_of(size)) return {};
  if (claim.size != std::floor(claim.size) && size.spare == 0)
    return "the claim is not whole, so it may mean a packed encoding";
  const double extra = claim.excess_over(size) - claim.added;
  if (extra == 1) return "the claim may count a final newline";
  if (extra < 0 && extra == static_cast<double>(on_one_line(code).size()) - static_cast<double>(code.size()))
    return "the claim leaves out the line breaks";
  const auto line_breaks = static_cast<double>(std::ranges::count(code, '\n'));
  return extra > 0 && extra == line_breaks ? "the claim may count two for each line break" : "";
}

std::optional<ChosenCode> choose_code(const CodeSources& sources) {
  const Post& post = sources.post;
  Versions plain;
  if (!post.blocks.empty()) plain.push_back({post.blocks[0]});
  for (const Link& link : sources.links) {
    if (!link.code.empty() || post.blocks.empty()) plain.push_back({link.code, "the link"});
  }
  if (plain.empty()) return std::nullopt;
  // A page drops control characters and turns tabs into spaces, which a link does not.
  if (plain.size() > 1 && !post.blocks.empty() && look_alike(plain[0].text, plain[1].text) &&
      control_characters(plain[1].text) > control_characters(plain[0].text))
    std::swap(plain[0], plain[1]);
  if (!post.header.claim) return plain[0];

  const ClaimTest claim(sources, *post.header.claim);
  const auto meets = [&](const ChosenCode& code) { return claim.is_met_by(code); };
  const auto is_explained = [&](const ChosenCode& code) { return claim.is_explained_for(code); };
  if (auto text = with_latin_controls(plain[0].text, sources.encoding)) {
    ChosenCode code{.text = *text,
                    .origin = "the block with the control characters that a browser shows as others",
                    .is_decoded = true};
    if (meets(code)) return code;
  }
  if (const auto found = std::ranges::find_if(plain, meets); found != plain.end()) return *found;
  if (is_explained(plain[0])) return plain[0];
  for (const ChosenCode& code : altered_versions(sources)) {
    // Among the many ways to cut a block, one would be explained by chance.
    const bool is_whole = !code.flags.empty() || std::ranges::count(post.blocks, code.text) > 0 ||
                          post.blocks[0].starts_with(code.text + "\n\n");
    if (meets(code) || (is_whole && !code.is_decoded && is_explained(code))) return code;
  }
  return plain[0];
}

}  // namespace caddie::post
