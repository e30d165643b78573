#include "server/contest/identity.hpp"

#include <fmt/format.h>
#include <sodium.h>
#include <utf8proc.h>

#include <array>
#include <memory>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "report/wording.hpp"
#include "server/contest/limits.hpp"

namespace caddie::server {

std::string new_token() {
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool is_same_secret(std::string_view guess, std::string_view secret) {
  return digest_of(guess) == digest_of(secret);
}

std::string checked_name(std::string_view typed) {
  const std::string spaced = replace_all(without_bom(typed), "\u00a0", " ");
  const auto words = split_words(spaced);
  std::string name = join({words.begin(), words.end()}, " ");
  if (split_characters(name).size() > limit::name_characters)
    throw InputError(fmt::format("a name has at most {} characters", limit::name_characters));
  if (const std::string shown = printable(report::with_odd_spaces_shown(name)); shown != name)
    throw InputError("a name may not have characters that cannot be seen, as in " + shown);
  if (name_key(name).empty()) throw InputError("the name is empty");
  return name;
}

std::string name_key(const std::string& name) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  if (!folded) throw InputError("the name is not UTF-8");
  return reinterpret_cast<const char*>(folded.get());
}

}  // namespace caddie::server
