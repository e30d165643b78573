#include "base/regex.hpp"

// Each character is then one unit, whether or not it was UTF-8, and an expression may be of any size.
#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/error.hpp"
#include "base/regex_syntax.hpp"
#include "base/text.hpp"

namespace caddie::inline base {
namespace {

constexpr std::uint32_t most_steps = 100'000'000;
constexpr std::uint32_t most_kibibytes = 256 * 1024;

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// Text as PCRE2 takes it: a unit for each byte, or for each character.
struct Units {
  Units(std::string_view text, bool are_bytes) {
    if (are_bytes) {
      units.resize(text.size());
      std::ranges::transform(text, units.begin(), [](unsigned char byte) { return byte; });
      return;
    }
    offsets.push_back(0);
    for (const auto character : split_characters(text)) {
      units.push_back(code_point(character).value_or(static_cast<unsigned char>(character[0])));
      offsets.push_back(offsets.back() + character.size());
    }
  }

  PCRE2_SPTR data() const { return reinterpret_cast<PCRE2_SPTR>(units.data()); }
  std::size_t offset(std::size_t unit) const { return offsets.empty() ? unit : offsets[unit]; }

  std::u32string units;
  std::vector<std::size_t> offsets;
};

std::string error_text(int error) {
  std::array<PCRE2_UCHAR, 256> text{};
  return {text.begin(), text.begin() + pcre2_get_error_message(error, text.data(), text.size())};
}

/// PCRE2's own limit starts anew at each place in the text, so it would not bound a whole search.
int count_step(pcre2_callout_block* /*place*/, void* steps) {
  return ++*static_cast<std::uint32_t*>(steps) > most_steps ? PCRE2_ERROR_MATCHLIMIT : 0;
}

}  // namespace

struct Regex::Compiled {
  Owned<pcre2_code> code;
  /// The room for the matcher that finds the longest match; 0 where the one that backtracks is used.
  std::size_t workspace = 0;
};

Regex::Regex(std::string expression, Syntax syntax) : expression_(std::move(expression)), syntax_(syntax) {
  const bool is_posix = syntax == Syntax::posix;
  const Units pattern(is_posix ? posix_as_pcre(expression_) : perl_as_pcre(expression_), is_posix);
  const std::uint32_t callouts = is_posix ? 0 : PCRE2_AUTO_CALLOUT;
  int error = 0;
  std::size_t place = 0;
  Owned<pcre2_code> code(
      pcre2_compile(pattern.data(), pattern.units.size(),
                    callouts | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_CIRCUMFLEX, &error, &place, nullptr),
      pcre2_code_free);
  if (!code) {
    throw InputError(quote(expression_) + (is_posix ? " is not a POSIX extended regular expression"
                                                    : " is not a regular expression: " + error_text(error)));
  }
  // Only backtracking can follow a reference to a group.
  std::uint32_t references = 0;
  std::size_t size = 0;
  pcre2_pattern_info(code.get(), PCRE2_INFO_BACKREFMAX, &references);
  if (is_posix && references == 0) pcre2_pattern_info(code.get(), PCRE2_INFO_SIZE, &size);
  // Two lists of states, each of three numbers. No byte of the code gives more than half a state.
  compiled_ = std::make_shared<Compiled>(Compiled{std::move(code), 3 * size});
}

std::optional<std::string_view> Regex::search(std::string_view text, std::uint32_t options) const {
  const Units subject(text, syntax_ == Syntax::posix);
  const Owned<pcre2_match_data> match(pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  const Owned<pcre2_match_context> limits(pcre2_match_context_create(nullptr), pcre2_match_context_free);
  std::uint32_t steps = 0;
  pcre2_set_callout(limits.get(), count_step, &steps);
  pcre2_set_match_limit(limits.get(), most_steps);
  pcre2_set_heap_limit(limits.get(), most_kibibytes);

  const auto& [code, room] = *compiled_;
  const auto workspace = std::make_unique_for_overwrite<int[]>(room);  // NOLINT(*-avoid-c-arrays)
  const int found = room > 0 ? pcre2_dfa_match(code.get(), subject.data(), subject.units.size(), 0, options,
                                               match.get(), limits.get(), workspace.get(), room)
                             : pcre2_match(code.get(), subject.data(), subject.units.size(), 0,
                                           options & ~PCRE2_DFA_SHORTEST, match.get(), limits.get());
  if (found == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (found < 0)
    throw JudgeError("the regular expression " + quote(expression_) + " takes too long on this text");
  const std::size_t* ends = pcre2_get_ovector_pointer(match.get());
  return text.substr(subject.offset(ends[0]), subject.offset(ends[1]) - subject.offset(ends[0]));
}

std::optional<std::string_view> Regex::find(std::string_view text) const {
  return search(text, 0);
}

bool Regex::is_in(std::string_view text) const {
  return search(text, PCRE2_DFA_SHORTEST).has_value();
}

std::string_view Regex::after_start(std::string_view text) const {
  const auto match = search(text, PCRE2_ANCHORED);
  return match ? text.substr(match->data() - text.data() + match->size()) : text;
}

}  // namespace caddie::inline base
