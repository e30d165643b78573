#include "audit/auditor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/reading_check.hpp"
#include "base/parallel.hpp"
#include "batch/shard.hpp"
#include "cases/fresh.hpp"
#include "cases/inputs.hpp"
#include "lab/minimize.hpp"
#include "run/cpu_budget.hpp"
#include "run/share_cores.hpp"

namespace caddie::audit {
namespace {

constexpr double shrinking_seconds = 5;
/// The time that is kept back to call one post again, and the most of the budget for them all.
constexpr double seconds_to_call_again = 1;
constexpr double share_to_call_again = 0.2;

/// Why a failure may not be the post's fault.
std::string doubt_about(const post::PostedAnswer& posted, const Challenge& challenge, const Result& result,
                        const lab::CaseReview& review) {
  const std::string failed = result.failures.empty() ? "" : result.failures[0].case_name;
  if (review.impasse && failed == review.impasse->stored.name) return "no post gets past that case";
  if (failed.starts_with(cases::fresh_prefix) && challenge.has_guessed_bounds)
    return "that input was generated from guessed bounds, and may not be a valid one";
  if (!challenge.doubts.empty()) return challenge.doubts[0];
  return posted.doubt;
}

/// Of a post whose failure the other posts excuse.
PostAssessment assess_excused(const lab::ReviewedAnswer& reviewed, const lab::CaseReview& review) {
  const lab::Dissent& dissent = review.dissents[reviewed.excuse.value()];
  if (review.are_too_many)
    return assess_post(reviewed.result,
                       "many posts agree against so many cases that the question may be misread");
  const std::string vote = fmt::format("{} of {} agree on another output for {}", dissent.agreeing.size(),
                                       counted(dissent.voters, "post"), dissent.stored.name);
  const std::string doubt =
      dissent.is_majority ? "doubted: " + vote : "unclear: " + vote + ", which the question may allow";
  if (!reviewed.on_the_rest) return assess_post(reviewed.result, "that case is " + doubt);
  return {PostFinding::unconfirmed, "it passes every case that is not " + doubt};
}

bool is_wrong_if_rightly_called(const Result& result) {
  return lab::fails_a_case(result) && lab::shows_wrong_answer(result.failures[0]) &&
         (result.call_is_assumed || (!result.called && result.passed > 0));
}

}  // namespace

/// Gives the answer, if there is one to run.
std::optional<post::PostedAnswer> Auditor::read_one(const post::ThreadPost& source, AuditedPost& post) const {
  const Languages& languages = plan_->tools().languages();
  post = {.id = source.id, .url = source.url};
  post::PostedAnswer posted;
  std::string obstacle;
  try {
    if (!source.fault.empty()) throw InputError(source.fault);
    const post::Post read = post::read_post(source.text, languages, source.markup);
    post.claim = read.header.claim;
    posted.language_name = read.header.language;
    posted = post::answer_in(read, languages, is_quine(plan_->tools().challenge()));
    post.has_code = true;
    if (posted.answer.language == nullptr) {
      obstacle = posted.language_name.empty()
                     ? "the post names no language"
                     : "Caddie does not know the language " + quote(posted.language_name);
    } else if (posted.answer.language->run.empty()) {
      obstacle = "Caddie counts " + posted.answer.language->name + ", but does not run it";
    }
  } catch (const InputError& error) {
    obstacle = error.what();
  }
  posted.answer.file = source.file.empty() ? std::to_string(source.id) : source.file;
  posted.answer.sidecar.author = source.author;
  post.notes = posted.notes;
  post.size_remark = posted.size_remark;
  post.lacks_code_page = posted.lacks_code_page;
  post.result = plan_->unjudged(posted.answer, Verdict::unavailable, obstacle);
  post.result.language_name = posted.language_name;
  post.result.size = posted.size;
  post.assessment = assess_post(post.result, {});
  return obstacle.empty() ? std::optional(std::move(posted)) : std::nullopt;
}

std::vector<Auditor::Runnable> Auditor::read(const std::vector<post::ThreadPost>& thread) {
  const std::size_t first = posts_.size();
  posts_.resize(first + thread.size());
  std::vector<std::optional<post::PostedAnswer>> answers(thread.size());
  each_in_parallel(thread.size(), options_.settings.jobs, [&](std::size_t index) {
    answers[index] = read_one(thread[index], posts_[first + index]);
  });
  std::vector<Runnable> runnable;
  for (std::size_t index = 0; index < thread.size(); ++index) {
    if (auto& posted = answers[index]) runnable.push_back({first + index, std::move(*posted)});
  }
  return runnable;
}

void Auditor::judge(const std::vector<post::ThreadPost>& thread,
                    const std::function<void(std::size_t, std::size_t)>& progress) {
  const std::vector<Runnable> own = read(batch::share_of(thread, options_.shard));
  std::vector<Answer> answers;
  answers.reserve(thread.size());
  for (const Runnable& each : own) answers.push_back(each.posted.answer);
  const std::size_t own_posts = posts_.size();
  for (int index = 1; options_.shard && index <= options_.shard->count; ++index) {
    if (index == options_.shard->index) continue;
    for (Runnable& each : read(batch::share_of(thread, Shard{index, options_.shard->count})))
      answers.push_back(std::move(each.posted.answer));
  }
  posts_.resize(own_posts);

  const PostJudge judge(std::move(answers), options_);
  Judging first{plan_};
  progress(0, own.size());
  judge.judge_up_to(own.size(), first, [&](std::size_t done) { progress(done, own.size()); });
  resumed_ = judge.recalled();
  if (needs_whole_thread(judge, first)) judge.judge_up_to(judge.answers().size(), first);
  CheckedReading checked = check_reading(judge, first);
  const lab::CaseReview& review = checked.review;
  plan_ = checked.judging.plan;
  summary_ = plan_->summary();
  reading_ = std::move(checked.remarks);
  for (lab::Dissent& each : review.doubted())
    doubted_cases_.push_back(
        {std::move(each.stored), std::move(each.output), each.agreeing.size(), each.voters});
  if (!review.dissents.empty() && !review.are_too_many &&
      review.dissents.size() < plan_->stored_cases().size())
    plan_ =
        judge.stored_plan(lab::without_cases(plan_->tools(), review.dissents), plan_->tools().languages());

  for (std::size_t number = 0; number < own.size(); ++number) {
    const auto& [place, posted] = own[number];
    const lab::ReviewedAnswer& reviewed = review.answers[number];
    AuditedPost& post = posts_[place];
    post.result = reviewed.result;
    post.result.size = posted.size;
    if (post.result.header != posted.answer.sidecar.header)
      post.size_remark = "the size is short: the code needs imports that are only in the link's header";
    const std::string doubt = first.judgements[number].result.verdict == Verdict::accepted
                                  ? "it passes the question as it was first read"
                                  : doubt_about(posted, plan_->tools().challenge(), post.result, review);
    post.assessment = reviewed.excuse ? assess_excused(reviewed, review) : assess_post(post.result, doubt);
    const plan::Judgement judged = reviewed.on_the_rest.value_or(checked.judging.judgements[number]);
    if (judged.result.verdict == Verdict::accepted) {
      passing_.push_back(
          panel::member_of(place, judged.answer.value_or(posted.answer), judged.convention, judged.result));
    } else if (doubt.empty() && !reviewed.excuse && is_wrong_if_rightly_called(post.result)) {
      unsure_.push_back(own[number]);
    }
  }
  const auto shrink_one = [&](std::size_t number, const run::Settings& settings) {
    add_counterexample(judge, number, posts_[own[number].place], settings);
  };
  run::share_cores(own.size(), options_.settings, shrink_one);
}

lab::CrossCheck Auditor::cross_check(lab::CrossCheckOptions options) try {
  const run::Settings& settings = options_.settings;
  const cases::Budget whole(options.seconds);
  const double kept = std::min(share_to_call_again * options.seconds,
                               seconds_to_call_again * static_cast<double>(unsure_.size()) / settings.jobs);
  options.seconds -= kept;
  lab::CrossCheck found =
      lab::cross_check(plan_->tools(), plan_->stored_cases(), passing_, settings, options);
  // A slow post may have made the vote run over.
  const cases::Budget budget(std::max(kept, whole.left()));
  std::ranges::stable_sort(unsure_, {}, [&](const Runnable& each) {
    const Result& result = posts_[each.place].result;
    return std::pair(!result.called, result.wall_seconds);
  });
  const auto call_one = [&](std::size_t index, const run::Settings& own) {
    if (!budget.is_over()) call_again(unsure_[index], found.samples, own);
  };
  if (!found.samples.empty()) run::share_cores(unsure_.size(), settings, call_one);
  return found;
} catch (const JudgeError& fault) {
  // The findings stand without it.
  return {.obstacle = fault.what()};
}

void Auditor::call_again(const Runnable& unsure, std::span<const Case> agreed, run::Settings settings) {
  const std::span<const Case> stored = plan_->stored_cases();
  std::vector<Case> cases(stored.begin(), stored.end());
  cases.insert(cases.end(), agreed.begin(), agreed.end());
  const auto better_shown = plan_->tools().with_examples(agreed, settings);
  settings.budget = std::make_shared<run::CpuBudget>(3 * seconds_to_call_again);
  Result result = judge::Trial(*better_shown, unsure.posted.answer, settings).judge(cases);
  const PostAssessment assessment = assess_post(result, {});
  if (assessment.finding != PostFinding::refuted ||
      std::ranges::count(stored, result.failures[0].input, &Case::input) == 0)
    return;
  AuditedPost& post = posts_[unsure.place];
  result.size = post.result.size;
  result.total = post.result.total;
  post.result = std::move(result);
  post.assessment = assessment;
  post.notes.emplace_back("new inputs, on which the other posts agree, show how it is called");
}

void Auditor::add_counterexample(const PostJudge& judge, std::size_t number, AuditedPost& post,
                                 const run::Settings& settings) const {
  // Within guessed bounds, a smaller input may not be a valid one.
  if (post.assessment.finding != PostFinding::refuted || plan_->tools().challenge().has_guessed_bounds ||
      lab::shrinking_obstacle(plan_->tools()))
    return;
  // Shrinking takes seconds too, so it is kept, as a result whose only failure is the counterexample.
  const plan::Judgement shrunk = judge.recall(*plan_, number, " shrunk", [&] {
    plan::Judgement made{post.result};
    made.result.failures.clear();
    if (auto failure = shrink(judge.answers()[number], post.result, settings))
      made.result.failures.push_back(std::move(*failure));
    return made;
  });
  if (!shrunk.result.failures.empty()) post.counterexample = shrunk.result.failures.front();
}

std::optional<Failure> Auditor::shrink(const Answer& answer, const Result& result,
                                       const run::Settings& settings) const try {
  const Failure& known = result.failures.front();
  const Case failed = known.as_case();
  lab::TestedAnswer tested(plan_->tools(), answer, settings);
  const std::optional<Failure> again = tested.first_failure({&failed, 1});
  // Called in another way, it would be wrong for another reason.
  if (!again || tested.convention() != result.convention) return std::nullopt;
  Failure smaller = lab::minimize(tested, *again, cases::Budget(shrinking_seconds)).failure;
  if (smaller.input == known.input || !lab::shows_wrong_answer(smaller)) return std::nullopt;
  smaller.case_name = known.case_name + ", shrunk";
  return smaller;
} catch (const std::runtime_error&) {
  return std::nullopt;  // The failure stands as it was found.
}

}  // namespace caddie::audit
