#include "base/regex_syntax.hpp"

#include <cctype>
#include <vector>

#include "base/text.hpp"

namespace caddie::inline base {
namespace {

/// The length of the text up to and with `end`, which is looked for at `from` and later.
std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

/// Removes the next piece: a named class, an escape or a byte.
std::string_view take_piece(std::string_view& rest, bool is_perl, bool is_in_set) {
  std::size_t length = rest[0] == '\\' && (is_perl || !is_in_set) ? 2 : 1;
  if (is_perl && rest.starts_with("\\c")) length = 3;
  if (is_perl && lowercase(rest.substr(0, 3)) == "\\p{") length = length_through(rest, "}", 3);
  if (is_in_set && rest.size() > 1 && rest[0] == '[' && contains(":.=", rest.substr(1, 1))) {
    const std::size_t end = rest.find(std::string{rest[1], ']'}, 2);
    if (end != std::string_view::npos && end <= rest.find(']', 3)) length = end + 2;
  }
  const std::string_view piece = rest.substr(0, length);
  rest.remove_prefix(piece.size());
  return piece;
}

std::string escaped(std::string_view letter) {
  return (std::ispunct(static_cast<unsigned char>(letter[0])) != 0 ? "\\" : "") + std::string(letter);
}

/// The named class that an escape such as `\l` or `\p{digit}` stands for, if PCRE2 lacks it. A capital
/// negates.
std::string named_class(std::string_view piece) {
  const std::string escape = lowercase(piece);
  std::string name = escape == "\\l" ? "lower" : escape == "\\u" ? "upper" : "";
  if (escape.starts_with("\\p{") && escape.size() > 7) name = escape.substr(3, escape.size() - 4);
  return name.empty() ? "" : (piece[1] == escape[1] ? "[:" : "[:^") + name + ":]";
}

/// Removes a set, whose `[` is already gone. Some signs are escaped, since PCRE2 refuses such as `[.a.]`.
std::string take_set(std::string_view& rest, bool is_perl) {
  std::string set = rest.starts_with('^') ? "[^" : "[";
  rest.remove_prefix(set.size() - 1);
  for (bool is_first = true; !rest.empty(); is_first = false) {
    const std::string_view piece = take_piece(rest, is_perl, true);
    if (piece == "]" && !is_first) return set + ']';
    if (!named_class(piece).empty()) {
      set += named_class(piece);
    } else if (piece.size() == 5 && piece[0] == '[' && piece[1] != ':') {
      set += escaped(piece.substr(2, 1));  // [.x.] and [=x=] are x.
    } else {
      set += piece.size() == 1 && contains_any(piece, "\\.:=") ? escaped(piece) : std::string(piece);
    }
  }
  return set;
}

/// The places that both syntaxes can name, and that PCRE2 spells otherwise.
std::string_view boundary(std::string_view piece) {
  if (piece == "\\<") return R"((?:\b(?=\w)))";
  if (piece == "\\>") return R"((?:\b(?<=\w)))";
  if (piece == "\\`") return "\\A";
  return piece == "\\'" ? "\\z" : piece;
}

/// Anything in a POSIX expression but a set, a group or a repeat.
std::string posix_atom(std::string_view piece) {
  if (piece == ".") return "[^\\0]";
  if (piece == ")") return escaped(piece);
  if (piece.size() == 1 || contains_any(piece, "wWsSbB<>`'")) return std::string(boundary(piece));
  return contains_any(piece, "123456789") ? "\\g{" + std::string(piece.substr(1)) + '}'
                                          : escaped(piece.substr(1));
}

}  // namespace

std::string perl_as_pcre(std::string_view expression) {
  // A CR ends a line too. Unless LF is named, PCRE2 then never starts a match between the two. The setting
  // at the end does nothing, and cannot be repeated by what follows.
  std::string result = R"((*ANY)\n{0}(?-i))";
  for (std::string_view rest = expression; !rest.empty();) {
    if (rest.starts_with("\\Q") || rest.starts_with("(?#")) {
      const std::size_t length = length_through(rest, rest[0] == '(' ? ")" : "\\E", 2);
      result += rest.substr(0, length);
      rest.remove_prefix(length);
    } else if (const std::string_view piece = take_piece(rest, true, false); piece == "[") {
      result += take_set(rest, true);
    } else if (!named_class(piece).empty()) {
      result += '[' + named_class(piece) + ']';
    } else {
      result += piece == "\\Z" ? R"((?=\v*\z))" : boundary(piece);
    }
  }
  return result;
}

std::string posix_as_pcre(std::string_view expression) {
  std::string result;
  std::vector<std::size_t> groups;  // Where each that is open starts.
  std::size_t atom = 0;             // Where what a repeat would apply to starts.
  for (std::string_view rest = expression; !rest.empty();) {
    const std::string_view piece = take_piece(rest, false, false);
    if (contains("*+?{", piece.substr(0, 1))) {
      if (result.empty() || result.substr(atom) == "(" || result.substr(atom) == "|") return "(";
      // The group keeps `a+?` from being lazy. It also keeps the matcher from having a state for each count.
      result.insert(atom, piece == "?" ? "(?:" : "(?:(?C)").append(")").append(piece);
      if (piece == "{" && rest.starts_with(',')) result += '0';
      const std::size_t bounds = piece == "{" ? length_through(rest, "}", 0) : 0;
      result += rest.substr(0, bounds);
      rest.remove_prefix(bounds);
    } else if (piece == ")" && !groups.empty()) {
      atom = groups.back();
      groups.pop_back();
      result += piece;
    } else {
      atom = result.size();
      if (piece == "(") groups.push_back(atom);
      result += piece == "[" ? take_set(rest, false) : posix_atom(piece);
    }
  }
  return result;
}

}  // namespace caddie::inline base
