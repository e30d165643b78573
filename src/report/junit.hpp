#pragma once

#include <string>

#include "model/result.hpp"

namespace caddie::report {

/// JUnit XML with a suite for each challenge and a test for each answer, which passes if it got its `expect`.
/// Otherwise `unavailable` is skipped and `judge-error` is an error.
std::string render_junit(const Run& run);

}  // namespace caddie::report
