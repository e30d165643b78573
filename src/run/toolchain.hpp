#pragma once

#include <string>

#include "language/language.hpp"
#include "run/settings.hpp"

namespace caddie::run {

/// The first line that the language's version command prints inside the jail. Throws JudgeError.
std::string toolchain_version(const Language& language, const Settings& settings);

/// Changes whenever the definition, its files or the installed tool do. Runs nothing.
std::string toolchain_digest(const Language& language);

}  // namespace caddie::run
