#pragma once

#include <chrono>

#include "language/language.hpp"
#include "run/settings.hpp"

namespace caddie::run {

/// The CPU time that a slow starter takes on this machine before an answer's own code runs; 0 for any other
/// language. It is measured once, on the language's self-test, and kept with the builds.
std::chrono::milliseconds start_time(const Language& language, const Settings& settings);

}  // namespace caddie::run
