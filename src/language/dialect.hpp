#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/regex.hpp"
#include "model/cause.hpp"

namespace caddie::inline corpus {
struct YamlNode;
}

namespace caddie::inline language {

/// What a language's golfers take for granted. docs/reference/adding-a-language.md describes each key.
struct Dialect {
  /// How the language writes a list, where that is not JSON.
  struct ListLiteral {
    std::string open;
    std::string separator;
    std::string close;
  };
  /// Flags that an answer may need without saying so.
  struct ImpliedFlags {
    std::string sign;  ///< A regular expression that the source matches.
    std::vector<std::string> flags;
    std::string meaning;  ///< What a verdict says, in place of the flags.
  };
  /// A regular expression, compiled only where it is needed, since every command loads every language.
  struct Expression {
    std::string text;
    Location where;

    /// Between `before` and `after`. Throws InputError if it is not one.
    Regex compiled(std::string_view before, std::string_view after) const;
  };
  /// How the language reports an error of one cause.
  struct CauseSign {
    Cause cause = Cause::unknown;
    Expression report;
  };

  bool reads_argv = true;
  bool prefers_argv = false;
  bool starts_slowly = false;
  bool changes_often = false;  ///< A post may be right under the interpreter of its day, and not this one.
  /// Its usual numbers hold every integer below 2 to this power; unset if they hold them all.
  std::optional<int> integer_bits;
  bool wraps_numbers = false;     ///< A long number is printed on lines that end in a backslash.
  bool numbers_are_text = false;  ///< Whether 1 and "1" are one value.

  std::vector<std::string> usual_encodings;
  std::vector<std::string> native_types;  ///< What its driver can make of a value, beyond JSON.
  std::vector<ListLiteral> list_literals;
  std::string minus;                ///< The sign of a negative number, if it is not "-".
  std::vector<std::string> falsy;   ///< Printed values, in place of the usual ones.
  std::vector<std::string> truthy;  ///< If any, the only printed values that are.
  std::string echo;                 ///< A regular expression for what it prints before a value.
  std::string comment;              ///< A whole comment, with {} for its text.

  std::optional<Expression> function_start;  ///< How an anonymous one starts, in place of the usual ways.
  std::vector<CauseSign> causes;
  std::map<std::string, std::string> shims;  ///< By name, the older version that each imitates.
  std::vector<Expression> same_as;           ///< The names in posts and links that mean what runs here.
  std::vector<std::string> unbuffered;       ///< NAME=value, so that what is printed is written at once.
  std::vector<ImpliedFlags> implied_flags;
  std::string older;  ///< The id of an earlier version of the language.
  std::vector<std::string>
      older_signs;  ///< Parts of the errors that code for that version gives in this one.
};

/// Throws InputError with the file and line.
Dialect read_dialect(const YamlNode& node);

}  // namespace caddie::inline language
