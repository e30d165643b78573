#include "answer/expectation.hpp"

namespace caddie::inline answer {

bool is_meant_to_fail(const Answer& answer) {
  return expected_verdict(answer, Verdict::accepted) != Verdict::accepted;
}

Verdict expected_verdict(const Answer& answer, Verdict got) {
  if (answer.sidecar.expect) return *answer.sidecar.expect;
  if (answer.file.parent_path().filename() != "wrong") return Verdict::accepted;
  const bool is_rejection =
      got != Verdict::accepted && got != Verdict::unavailable && got != Verdict::judge_error;
  return is_rejection ? got : Verdict::wrong_answer;
}

}  // namespace caddie::inline answer
