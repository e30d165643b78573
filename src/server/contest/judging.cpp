#include "server/contest/judging.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <thread>

#include "run/build.hpp"
#include "server/contest/answers.hpp"
#include "server/contest/limits.hpp"

namespace caddie::server {
namespace {

/// Its token is stopped after some seconds, or when another is.
class Deadline {
 public:
  Deadline(double seconds, const std::stop_token& other)
      : timer_([this, seconds](const std::stop_token& cancelled) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(lock, cancelled, std::chrono::duration<double>(seconds),
                                                 [] { return false; });
          source_.request_stop();
        }),
        on_other_(other, [this] { source_.request_stop(); }) {}

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread timer_;
  std::stop_callback<std::function<void()>> on_other_;
};

void shorten(std::string& text, std::size_t longest) {
  if (text.size() <= longest) return;
  while (longest > 0 && (text[longest] & 0xC0) == 0x80) --longest;
  text.resize(longest);
}

void limit_outputs(Failure& failure) {
  // Otherwise a few bytes of code could fill a mebibyte of the disk.
  std::size_t longest = 2 * failure.expected.size() + limit::excess_output_bytes;
  // A function that has seen other cases could give them all back.
  if (failure.needs_other_calls) {
    longest = failure.expected.size() + 1;
    failure.printed.clear();
    failure.error_tail.clear();
    shorten(failure.note, failure.note.find(" ("));
  }
  shorten(failure.actual, longest);
  shorten(failure.gave, longest);
}

}  // namespace

std::optional<Result> judge_submission(const Submission& submission, const plan::Plan& plan,
                                       run::Settings settings, double deadline_seconds,
                                       const std::stop_token& stop) {
  const Answer answer = answer_of(submission, plan.tools().languages());
  // What is slow the first time that a language is used, and the reference's time, are not the answer's.
  if (answer.language != nullptr && answer.language->tool)
    run::Build(*answer.language, "", {}, 0, settings).prepare();
  const plan::Plan own_plan(plan, submission.seed);

  const Deadline deadline(deadline_seconds, stop);
  settings.stop = deadline.token();
  Result result = own_plan.judge(answer, settings, {.stop = settings.stop}).result;
  if (stop.stop_requested()) return std::nullopt;
  // Whatever it says, since it may rest on a run that was killed.
  if (settings.stop.stop_requested()) {
    result = own_plan.unjudged(
        answer, Verdict::time_limit,
        fmt::format("it was not through all its cases within the contest's deadline of {} s",
                    deadline_seconds));
    result.wall_seconds = deadline_seconds;
  }
  for (Failure& failure : result.failures) limit_outputs(failure);
  return result;
}

}  // namespace caddie::server
