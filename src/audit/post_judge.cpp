#include "audit/post_judge.hpp"

#include "post/imports.hpp"
#include "run/cpu_budget.hpp"
#include "run/share_cores.hpp"

namespace caddie::audit {
namespace {

bool may_lack_imports(const Result& result) {
  return result.verdict == Verdict::compile_error || result.does_not_parse() ||
         (!result.failures.empty() && result.failures[0].cause == Cause::name);
}

/// A post that passes only after its link's imports is right, and its size is short.
plan::Judgement judge_post(const plan::Plan& plan, const Answer& answer, const run::Settings& settings) {
  plan::Judgement as_posted = plan.judge(answer, settings);
  const auto completed =
      may_lack_imports(as_posted.result) ? post::after_linked_imports(answer) : std::nullopt;
  if (!completed) return as_posted;
  plan::Judgement as_linked = plan.judge(*completed, settings);
  return as_linked.result.verdict == Verdict::accepted ? as_linked : as_posted;
}

}  // namespace

plan::Judgement PostJudge::recall(const plan::Plan& plan, std::size_t place, const std::string& key,
                                  const std::function<plan::Judgement()>& make) const {
  if (options_.resume == nullptr) return make();
  const std::string fingerprint = plan.fingerprint(answers_[place], options_.settings, {}) + key;
  if (auto result = options_.resume->find(fingerprint)) {
    ++recalled_;
    return {std::move(*result)};
  }
  plan::Judgement made = make();
  options_.resume->keep(fingerprint, made.result);
  return made;
}

void PostJudge::judge_up_to(std::size_t count, Judging& judging,
                            const std::function<void(std::size_t)>& progress) const {
  const std::size_t first = judging.judgements.size();
  judging.judgements.resize(count);
  const plan::Plan& plan = *judging.plan;
  const auto judge_one = [&](std::size_t index, run::Settings settings) {
    const std::size_t place = first + index;
    settings.budget = std::make_shared<run::CpuBudget>(options_.post_seconds);
    try {
      judging.judgements[place] =
          recall(plan, place, "", [&] { return judge_post(plan, answers_[place], settings); });
    } catch (const InputError& error) {
      judging.judgements[place] = {plan.unjudged(answers_[place], Verdict::judge_error, error.what())};
    }
  };
  run::share_cores(count - first, options_.settings, judge_one, {.finished = progress});
}

lab::CaseReview PostJudge::review(const Judging& judging) const {
  const plan::Plan& plan = *judging.plan;
  std::vector<Result> results;
  results.reserve(judging.judgements.size());
  for (const plan::Judgement& each : judging.judgements) results.push_back(each.result);
  const auto recalled = [&](std::size_t place, const std::string& key,
                            const std::function<plan::Judgement()>& make) {
    return recall(plan, place, key, make);
  };
  return lab::review_cases(plan.tools(), plan.stored_cases(),
                           std::span(answers_).first(judging.judgements.size()), std::move(results),
                           {options_.settings, options_.post_seconds, recalled});
}

std::shared_ptr<const plan::Plan> PostJudge::stored_plan(Challenge challenge,
                                                         const Languages& languages) const {
  plan::PlanOptions options = options_.plan;
  options.cases.fresh = 0;
  for (const std::string& name : challenge.left_out) std::erase(options.cases.names, name);
  return std::make_shared<plan::Plan>(std::move(challenge), languages, options_.settings, options);
}

}  // namespace caddie::audit
