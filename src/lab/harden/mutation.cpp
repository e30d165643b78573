#include "lab/harden/mutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"

namespace caddie::lab {
namespace {

/// Each token, then what it gets mistaken for.
constexpr std::array<std::string_view, 41> confusions{
    "< <= > !=",  "<= < >=",    "> >= < !=",  ">= > <=",    "== != < > <= >=", "!= == < >",
    "=== == !==", "!== != ===", "+ - |",      "- + ^",      "* + &",           "/ %",
    "% / &",      "// / %",     "** *",       "&& || &",    "|| && |",         "& | *",
    "| & ^ +",    "^ | -",      "<< >>",      ">> <<",      "++ --",           "-- ++",
    "+= -= =",    "-= += =",    "|= &= = ^=", "&= |= =",    "*= += =",         "~ -",
    "and or",     "or and",     "min max",    "max min",    "any all",         "all any",
    "some every", "every some", "while if",   "true false", "false true"};

constexpr std::string_view binary_operators = "+-*/%&|^<>=!";
constexpr std::size_t max_constant_digits = 15;
/// How many tokens away a variable may stand and still be confused with another.
constexpr std::size_t nearby_tokens = 12;

enum class Sort { number, word, space, symbol };

struct Token {
  Sort sort;
  std::size_t offset;
  std::string_view text;

  bool is_variable() const { return sort == Sort::word && text.size() == 1; }
  bool is_among(std::string_view characters) const {
    return characters.find(text[0]) != std::string_view::npos;
  }
};

Sort sort_of(char character) {
  const auto byte = static_cast<unsigned char>(character);
  if (std::isdigit(byte) != 0) return Sort::number;
  if (std::isalpha(byte) != 0 || byte == '_') return Sort::word;
  return std::isspace(byte) != 0 ? Sort::space : Sort::symbol;
}

std::string_view confused_token(std::string_view confusion) {
  return confusion.substr(0, confusion.find(' '));
}

std::size_t symbol_length(std::string_view rest) {
  std::size_t length = split_characters(rest.substr(0, 4))[0].size();
  for (const std::string_view confusion : confusions) {
    if (rest.starts_with(confused_token(confusion)))
      length = std::max(length, confused_token(confusion).size());
  }
  return length;
}

/// Strings and comments are split like the rest: golfers keep code and tables in strings.
std::vector<Token> tokenize(std::string_view code) {
  std::vector<Token> tokens;
  for (std::size_t start = 0; start < code.size(); start += tokens.back().text.size()) {
    const Sort sort = sort_of(code[start]);
    std::size_t length = sort == Sort::symbol ? symbol_length(code.substr(start)) : 1;
    while (sort != Sort::symbol && start + length < code.size() && sort_of(code[start + length]) == sort)
      ++length;
    tokens.push_back({sort, start, code.substr(start, length)});
  }
  return tokens;
}

std::vector<std::string> other_constants(std::string_view digits) {
  if (digits.size() > max_constant_digits) return {};
  const long long number = std::stoll(std::string(digits));
  std::vector<std::string> others{std::to_string(number + 1), std::to_string(number - 1)};
  if (number >= 4) others.push_back(std::to_string(number / 2));
  if (number >= 10) others.emplace_back(digits.size() - 1, '9');
  return others;
}

std::vector<std::string> replacements(const std::vector<Token>& tokens, std::size_t index) {
  const Token& token = tokens[index];
  std::vector<std::string> others =
      token.sort == Sort::number ? other_constants(token.text) : std::vector<std::string>{};
  if (!token.is_among("()[]{}'\"`")) others.emplace_back();
  for (const std::string_view confusion : confusions) {
    if (confused_token(confusion) != token.text) continue;
    const std::vector<std::string_view> words = split_words(confusion);
    others.insert(others.end(), words.begin() + 1, words.end());
  }
  for (std::size_t back = 1; token.is_variable() && back <= std::min(index, nearby_tokens); ++back) {
    const Token& earlier = tokens[index - back];
    if (!earlier.is_variable() || earlier.text == token.text) continue;
    others.emplace_back(earlier.text);
    break;
  }
  return others;
}

}  // namespace

std::string Mutation::applied_to(std::string_view code) const {
  return std::string(code).replace(offset, length, with);
}

std::string Mutation::describe(std::string_view code) const {
  const std::vector<std::string_view> lines = split(code.substr(0, offset), '\n');
  return fmt::format("{}:{}: {} {}", lines.size(), split_characters(lines.back()).size() + 1,
                     quote(code.substr(offset, length)), with.empty() ? "dropped" : "became " + quote(with));
}

std::vector<Mutation> list_mutations(std::string_view code) {
  constexpr std::size_t max_bracketed_bytes = 200;
  const std::vector<Token> tokens = tokenize(code);
  std::vector<Mutation> mutations;
  std::vector<std::size_t> open_brackets;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    for (std::string& other : replacements(tokens, index)) {
      mutations.push_back({token.offset, token.text.size(), std::move(other)});
    }
    if (index > 0 && (token.sort == Sort::number || token.is_variable()) &&
        (tokens[index - 1].is_among(binary_operators) || tokens[index - 1].text == ",")) {
      mutations.push_back({tokens[index - 1].offset, tokens[index - 1].text.size() + token.text.size(), {}});
    }
    if (token.text == "(") open_brackets.push_back(token.offset);
    if (token.text != ")" || open_brackets.empty()) continue;
    const std::size_t open = open_brackets.back();
    open_brackets.pop_back();
    if (token.offset - open > max_bracketed_bytes) continue;
    mutations.push_back(
        {open, token.offset + 1 - open, std::string(code.substr(open + 1, token.offset - open - 1))});
    if (open > 0 &&
        (code[open - 1] == ',' || binary_operators.find(code[open - 1]) != std::string_view::npos)) {
      mutations.push_back({open - 1, token.offset + 2 - open, {}});
    }
  }
  return mutations;
}

}  // namespace caddie::lab
