#include "answer/function_name.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace caddie::inline answer {
namespace {

bool is_name_letter(char letter) {
  return std::isalpha(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

bool is_name_letter_or_digit(char letter) {
  return is_name_letter(letter) || std::isdigit(static_cast<unsigned char>(letter)) != 0;
}

std::string_view name_at_start(std::string_view code) {
  if (code.empty() || !is_name_letter(code[0])) return {};
  // A dollar sign can only start a name.
  const auto is_part = [](char letter) { return letter != '$' && is_name_letter_or_digit(letter); };
  return code.substr(0, std::find_if_not(code.begin() + 1, code.end(), is_part) - code.begin());
}

bool binds(std::string_view before, std::string_view after) {
  const bool assigns = (after.starts_with('=') && !after.starts_with("==")) || after.starts_with(":=") ||
                       after.starts_with("<-");
  return assigns || std::ranges::any_of(std::initializer_list<std::string_view>{"def ", "function ", "for "},
                                        [&](std::string_view word) { return before.ends_with(word); });
}

/// As in `f(x)`, `f[x]`, `f.(x)` and `map(f,x)`.
bool is_call(std::string_view before, std::string_view after) {
  if (after.find_first_of("([`") == 0 || after.starts_with(".(") || after.starts_with(".call")) return true;
  // Where arguments need no brackets: `f$n`, `f 2`, `map f`, or the last word of all.
  const bool takes_bare = after.starts_with('$') || (after.size() > 1 && after[0] == ' ' &&
                                                     std::isdigit(static_cast<unsigned char>(after[1])) != 0);
  if (takes_bare || before.ends_with("map ") || (after.empty() && !before.empty())) return true;
  const bool is_argument =
      before.size() > 1 && before.ends_with('(') && is_name_letter(before[before.size() - 2]);
  return is_argument && !before.ends_with("function(") && after.find_first_of(",)") == 0;
}

bool starts_function(std::string_view code, const Dialect& dialect) {
  static const Regex usual(R"(^((lambda|function|fn|sub|proc)\b|->|@\(|\((?s).*\)=>|\w+\s*=>))");
  return (dialect.function_start ? dialect.function_start->compiled("^", "") : usual).is_in(code);
}

}  // namespace

std::size_t naming_size(std::string_view code) {
  const std::string_view name = name_at_start(code);
  const std::size_t sign = std::min(code.find_first_not_of(' ', name.size()), code.size());
  const std::string_view rest = code.substr(sign);
  const bool equals = rest.starts_with('=') && !rest.starts_with("==") && !rest.starts_with("=>");
  const std::string_view arrow = rest.starts_with("←") ? "←" : "<-";
  if (name.empty() || (!equals && !rest.starts_with(arrow))) return 0;
  std::size_t end = sign + (equals ? 1 : arrow.size());
  if (code.substr(end).starts_with("\\\n")) ++end;
  return std::min(code.find_first_not_of(" \n", end), code.size());
}

std::string_view assigned_name(std::string_view code) {
  return naming_size(code) > 0 ? name_at_start(code) : std::string_view();
}

bool names_function(std::string_view code, const Dialect& dialect) {
  static const Regex usual_sign(R"(lambda|function|[-=]>|[\\@]\()");
  const std::string_view name = assigned_name(code);
  if (name.empty()) return false;
  // A point-free function has no sign but its name.
  if (name == "f" || name == "g") return true;
  return dialect.function_start ? starts_function(code.substr(naming_size(code)), dialect)
                                : usual_sign.is_in(code);
}

std::string_view unused_naming(std::string_view code, const Dialect& dialect) {
  const std::string_view naming = code.substr(0, naming_size(code));
  const std::string_view function = code.substr(naming.size());
  const std::string name = replace_all(assigned_name(code), "$", "");
  const bool is_plain = !name.empty() && naming.substr(naming.find_last_not_of(' ')).starts_with('=');
  if (!is_plain || !starts_function(function, dialect)) return {};
  // A digit before the name does not hide it: golfed code runs numbers into words.
  return Regex(R"(\b\d*)" + name + R"(\b)").is_in(function) ? std::string_view() : naming;
}

std::string naming_in_header(std::string_view header) {
  header = trim(header);
  const bool continues = header.ends_with('\\');
  // Joined to the sign, code that starts with a symbol would make another operator of it.
  const bool is_spaced = header.ends_with(" \\");
  if (continues) header = trim(header.substr(0, header.size() - 1));
  const std::size_t sign = header.ends_with('=') ? 1 : header.ends_with("<-") ? 2 : 0;
  header = trim(header.substr(0, header.size() - sign));
  const std::string_view name(
      std::find_if_not(header.rbegin(), header.rend(), is_name_letter_or_digit).base(), header.end());
  if (sign == 0 || name.empty() || name_at_start(name) != name) return {};
  return std::string(name) + (continues ? is_spaced ? "= \\" : "=\\" : "=");
}

bool calls_unbound(std::string_view code, std::string_view name) {
  bool calls = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view word = name_at_start(code.substr(at));
    if (word.empty()) continue;
    const std::string_view before = code.substr(0, at);
    const std::string_view after = code.substr(at + word.size());
    at += word.size() - 1;
    // A member, %f, \f and f"" are not the function, though ...f() and n%f() are.
    const bool is_member = (before.ends_with('.') && !before.ends_with("..")) || before.ends_with("::");
    const bool is_prefix = after.find_first_of("\"'") == 0;
    const bool is_format = before.ends_with('%') && after.find_first_of("([") != 0;
    if (word != name || is_member || is_format || is_prefix || before.ends_with('\\')) continue;
    if (binds(before, after)) return false;
    // Any other first use is as a parameter or a variable.
    if (!calls && !is_call(before, after)) return false;
    calls = true;
  }
  return calls;
}

}  // namespace caddie::inline answer
