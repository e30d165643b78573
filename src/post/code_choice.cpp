#include "post/code_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "answer/function_name.hpp"
#include "answer/source.hpp"
#include "base/text.hpp"
#include "post/imports.hpp"
#include "post/recovery.hpp"

namespace caddie::post {
namespace {

constexpr std::size_t longest_switch = 6;
constexpr double least_claim_to_guess = 7;
constexpr double largest_slip = 2;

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

  /// By how much the claim is off, in its own unit.
  double slip(const ChosenCode& code) const {
    return std::abs(claim_.excess_over(size_of(code)) - claim_.added);
  }

 private:
  Size size_of(const ChosenCode& code) const { return read_source(code.text, sources_.encoding, true).size; }

  const CodeSources& sources_;
  Claim claim_;
};

/// Where the first block is far from the claim, it is likelier a command, a dump or a session than the code.
std::optional<ChosenCode> nearly_claimed(const CodeSources& sources, const ClaimTest& claim) {
  const Post& post = sources.post;
  const double claimed = post.header.claim->size;
  if (claimed < least_claim_to_guess || post.header.claim->is_packed ||
      post.blocks[0].size() > max_source_bytes ||
      claim.slip({post.blocks[0]}) < std::max(claimed / 2, 2 * largest_slip))
    return std::nullopt;
  std::vector<ChosenCode> versions;
  for (const Cost cost : {Cost::decoded, Cost::whole})
    std::ranges::move(recovered_versions(cost, {post.blocks.data(), 1}, sources),
                      std::back_inserter(versions));
  for (const std::string& text : post.quotations) {
    if (text.size() <= max_source_bytes) versions.push_back({text, "the text"});
  }
  const auto nearest =
      std::ranges::min_element(versions, {}, [&](const auto& code) { return claim.slip(code); });
  if (nearest == versions.end() || claim.slip(*nearest) > largest_slip) return std::nullopt;
  nearest->is_guessed = true;
  return *nearest;
}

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
  if (claim.is_packed) return "the claim is for a packed form of the code, which Caddie cannot make or check";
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
  std::vector<ChosenCode> plain;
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
  for (const ChosenCode& code : recovered_versions(Cost::none, {&plain[0].text, 1}, sources)) {
    if (meets(code)) return code;
  }
  // "44 + 18" is met by the block alone, but the sum shows that it is not all of the code.
  const ClaimTest whole_claim(sources, {post.header.claim->size, post.header.claim->unit});
  if (std::ranges::none_of(plain, [&](const ChosenCode& code) { return whole_claim.is_met_by(code); })) {
    for (const ChosenCode& code : with_imports(sources)) {
      if (whole_claim.is_met_by(code)) return code;
    }
  }
  if (const auto found = std::ranges::find_if(plain, meets); found != plain.end()) return *found;
  if (post.blocks.empty() || claim.is_explained_for(plain[0])) return plain[0];
  for (const Cost cost : {Cost::decoded, Cost::whole, Cost::cut}) {
    const bool is_linked = std::ranges::count(sources.links, post.blocks[0], &Link::code) > 0;
    if (cost == Cost::cut && (is_linked || post.header.claim->is_packed)) break;
    for (const ChosenCode& code : recovered_versions(cost, post.blocks, sources)) {
      // Among the many ways to cut a block, one would be explained by chance.
      const bool is_whole = !code.flags.empty() || std::ranges::count(post.blocks, code.text) > 0 ||
                            post.blocks[0].starts_with(code.text + "\n\n");
      if (meets(code) || (is_whole && !code.is_decoded && claim.is_explained_for(code))) return code;
    }
  }
  return nearly_claimed(sources, claim).value_or(plain[0]);
}

}  // namespace caddie::post
