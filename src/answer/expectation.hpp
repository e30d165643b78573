#pragma once

#include "answer/answer.hpp"

/// What an answer that was found in a folder must get: its sidecar's `expect`, else any rejection if that
/// folder is named `wrong`, else `accepted`.
namespace caddie::inline answer {

bool is_meant_to_fail(const Answer& answer);

/// Where any rejection will do, that is `got` if it is one.
Verdict expected_verdict(const Answer& answer, Verdict got);

}  // namespace caddie::inline answer
