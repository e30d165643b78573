#pragma once

#include <string>
#include <string_view>

// The two syntaxes of users' files, rewritten for PCRE2. What is malformed stays so, for PCRE2 to refuse.

namespace caddie::inline base {

/// Perl's, with `\<`, `\>`, `\l` and `\u` for the ends of a word and the cases of letters.
std::string perl_as_pcre(std::string_view expression);

/// POSIX's extended one, with GNU's escapes such as `\b` and `\w`, which PCRE2's own converter would drop.
/// Each turn of a loop has a callout, by which the work can be counted.
std::string posix_as_pcre(std::string_view expression);

}  // namespace caddie::inline base
