#pragma once

#include <string>
#include <string_view>

namespace caddie::exchange::kattis {

/// A statement without its title and its section of examples, which a package's judge adds itself.
std::string package_statement(std::string_view markdown);

/// LaTeX with its sections as Markdown headings and its name dropped. The rest stays as it is written.
std::string statement_from_latex(std::string_view latex);

/// The plain name that a comment gives, or else the argument of `\problemname`, if there is one.
std::string latex_title(std::string_view latex);

}  // namespace caddie::exchange::kattis
