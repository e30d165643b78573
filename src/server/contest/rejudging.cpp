#include "server/contest/rejudging.hpp"

#include <cmath>

namespace caddie::server {

std::vector<RejudgedAnswer> changes_of_rejudging(const std::vector<Receipt>& answers,
                                                 const JudgedChallenge& challenge) {
  Run before{.challenges = {challenge}};
  Run after = before;
  for (std::size_t index = answers.size(); index-- > 0;) {
    const Receipt& answer = answers[index];
    if (!answer.verdict) continue;
    const double whole_bytes = std::ceil(answer.bytes);
    Result result{.challenge = challenge.id,
                  .submission = std::to_string(index),
                  .author = answer.author.name,
                  .language = answer.language,
                  .size = {.bytes = static_cast<std::size_t>(whole_bytes),
                           .chars = answer.chars,
                           .spare = whole_bytes - answer.bytes},
                  .verdict = *answer.verdict};
    after.results.push_back(result);
    // One that was sent later stands on both sides, so that it is not taken for a change.
    result.verdict = answer.verdict_before_rejudging.value_or(result.verdict);
    before.results.push_back(std::move(result));
  }
  std::vector<RejudgedAnswer> changed;
  for (const report::Change& change :
       report::changes_between(report::rank_answers(before, {}), report::rank_answers(after, {}))) {
    changed.push_back({answers.at(std::stoul(change.result->submission)), change.kind,
                       change.before.value_or(report::Position()),
                       change.after.value_or(report::Position())});
  }
  return changed;
}

}  // namespace caddie::server
