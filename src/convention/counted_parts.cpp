#include "convention/counted_parts.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "convention/renaming.hpp"

namespace caddie::inline convention {
namespace {

constexpr std::array<std::string_view, 6> usual_separators{"", " ", "\t", "\n", ",", ", "};

/// Nothing, or a truth value to start a recursion with.
constexpr std::array<std::string_view, 6> usual_constants{"null", "", "0", "1", "false", "true"};

/// One ASCII character, a boolean, or a number that is one digit or only numbers the symbols.
bool is_usual_symbol(const Value& own, std::size_t symbol_count) {
  if (own.is_null() || own.get<bool>() != nullptr || symbol_text(own).size() <= 1) return true;
  const auto* number = own.get<std::int64_t>();
  return number != nullptr && Range{-1, static_cast<std::int64_t>(symbol_count)}.contains(*number);
}

}  // namespace

std::vector<CountedPart> counted_parts(const Convention& convention) {
  std::vector<CountedPart> parts;
  for (const Argument& argument : convention.arguments.value_or(std::vector<Argument>())) {
    // It costs what a parameter's default value would.
    if (const auto text = symbol_text(argument.constant); std::ranges::count(usual_constants, text) == 0)
      parts.push_back({"the constant " + quote(text), '=' + text});
    if (argument.separator && std::ranges::count(usual_separators, *argument.separator) == 0)
      parts.push_back({"the separator " + quote(*argument.separator), *argument.separator});
    const Symbols symbols = argument.symbols.value_or(Symbols());
    for (const auto& [canonical, own] : symbols) {
      if (const auto text = symbol_text(own); text != canonical && !is_usual_symbol(own, symbols.size()))
        parts.push_back({"the symbol " + quote(text), text});
    }
  }
  return parts;
}

}  // namespace caddie::inline convention
