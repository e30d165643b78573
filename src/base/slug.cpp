#include "base/slug.hpp"

#include <cctype>

#include "base/text.hpp"

namespace caddie::inline base {

std::string slug(std::string_view text, std::string_view fallback) {
  constexpr std::size_t longest = 80;
  std::string name;
  for (const char letter : lowercase(text)) {
    if (name.size() == longest) break;
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
      name += letter;
    } else if (!name.empty() && name.back() != '-' && letter != '\'') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? std::string(fallback) : name;
}

}  // namespace caddie::inline base
