#include "server/contest/contest.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include "base/digest.hpp"
#include "server/contest/answers.hpp"
#include "server/contest/identity.hpp"
#include "server/contest/judging.hpp"
#include "server/log.hpp"
#include "server/status.hpp"

namespace caddie::server {
namespace {

constexpr std::chrono::seconds between_tries_to_store{2};

void check_sizes(const Draft& draft) {
  const auto check = [](const char* part, const std::string& text, std::size_t most) {
    if (text.size() > most)
      throw Refusal(HttpStatus::too_large,
                    fmt::format("the {} is longer than {}", part, counted(most, "byte")));
    if (!is_utf8(text)) throw InputError(fmt::format("the {} is not UTF-8", part));
  };
  check("code", draft.code, limit::code_bytes);
  check("sidecar", draft.sidecar, limit::sidecar_bytes);
}

const Language& installed_language(const Languages& languages, const std::string& name) {
  if (const Language* language = languages.find(name); language != nullptr && language->tool)
    return *language;
  std::vector<std::string> ids;
  for (const Language& language : languages.all()) {
    if (language.tool) ids.push_back(language.id);
  }
  throw InputError("this contest has no language " + quote(name) + suggestion(name, ids));
}

void hold_to(RateLimit& rate, const std::string& client, const char* things) {
  if (!rate.allows(client))
    throw Refusal(HttpStatus::too_many,
                  fmt::format("too many {} in a short time; try again in a moment", things));
}

/// Too many to search for the one that gives a case that was shown.
std::uint64_t secret_seed() {
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed >> 1;
}

}  // namespace

Contest::Contest(Store& store, Challenges& challenges, const Languages& languages,
                 const run::Settings& settings)
    : store_(store),
      challenges_(challenges),
      languages_(languages),
      settings_(settings),
      rules_(Rules().with(store.options())),
      scoreboard_(store, challenges, [this] { return rules(); }) {
  settings_.jobs = 1;
  for (const auto& challenge : challenges.all()) {
    if (store.receipts({.challenge = challenge->summary().id, .most = 1}).empty())
      note_cases(challenge->summary());
  }
  queue_waiting({});
  while (judges_.size() < settings.jobs)
    judges_.emplace_back([this](const std::stop_token& stop) { judge_in_turn(stop); });
}

Rules Contest::rules() const {
  const std::lock_guard lock(rules_mutex_);
  return rules_;
}

void Contest::note_cases(const JudgedChallenge& challenge) {
  store_.set_options({{"cases of " + challenge.id, challenge.digest}});
}

std::vector<std::string> Contest::warnings(const HostedChallenge& hosted) const {
  const JudgedChallenge& challenge = hosted.summary();
  const Challenge& judged = hosted.plan.tools().challenge();
  std::vector<std::string> warnings = challenge.warnings;
  if (challenge.fresh == 0 && !is_quine(judged) && !judged.inputs.empty())
    warnings.emplace_back(
        "it has no fresh cases, so a table of its stored ones would win; give it a reference");
  if (store_.options()["cases of " + challenge.id] != challenge.digest)
    warnings.emplace_back("its cases or rules have changed since its answers were judged; rejudge it");
  return warnings;
}

Challenges::Shared Contest::open_challenge(const std::string& id) const {
  if (const Rules now = rules(); now.phase() == Phase::before)
    throw Refusal(HttpStatus::forbidden, "the contest starts at " + time_text(now.start.value_or(0)));
  if (auto challenge = challenges_.find(id)) return challenge;
  std::vector<std::string> ids;
  for (const auto& challenge : challenges_.all()) ids.push_back(challenge->summary().id);
  throw Refusal(HttpStatus::not_found, "this contest has no challenge " + quote(id) + suggestion(id, ids));
}

std::string Contest::join(const std::string& name, const std::string& invite, const std::string& address) {
  hold_to(joins_, address, "tries to join");
  const Rules now = rules();
  if (now.phase() == Phase::over) throw Refusal(HttpStatus::forbidden, "the contest is over");
  if (!now.invite.empty() && !is_same_secret(lowercase(trim(invite)), lowercase(now.invite)))
    throw Refusal(HttpStatus::forbidden,
                  invite.empty() ? "this contest needs an invite code" : "the invite code is wrong");
  const std::string checked = checked_name(name);
  std::string token = new_token();
  const std::lock_guard lock(admission_mutex_);
  if (store_.contestants().size() >= limit::contestants)
    throw Refusal(HttpStatus::forbidden,
                  "the contest is full, with " + counted(limit::contestants, "contestant"));
  if (!store_.add_contestant(checked, name_key(checked), digest_of(token)))
    throw Refusal(HttpStatus::conflict, "the name " + quote(checked, limit::name_characters) + " is taken");
  return token;
}

std::optional<Contestant> Contest::contestant_with(const std::string& token) const {
  return token.empty() ? std::nullopt : store_.contestant_with(digest_of(token));
}

void Contest::save_draft(const Contestant& author, const Draft& draft) {
  hold_to(drafts_, author.name, "drafts");
  open_challenge(draft.challenge);
  installed_language(languages_, draft.language);
  check_sizes(draft);
  store_.save_draft(author.id, draft);
}

void Contest::admit(const Contestant& author) {
  if (queue_.new_answers_of(author.id) >= limit::waiting_of_one) {
    throw Refusal(HttpStatus::too_many, fmt::format("you have {} waiting; send this one when one is judged",
                                                    counted(limit::waiting_of_one, "answer")));
  }
  if (queue_.new_answers() >= limit::waiting)
    throw Refusal(HttpStatus::busy, "the queue is full, with " + counted(limit::waiting, "answer"));
  if (store_.count_answers(author.id) >= limit::answers_of_one)
    throw Refusal(HttpStatus::forbidden,
                  "you have sent all your " + counted(limit::answers_of_one, "answer"));
  hold_to(answers_, author.name, "answers");
}

Id Contest::submit(const Contestant& author, Draft draft) {
  if (rules().phase() == Phase::over) throw Refusal(HttpStatus::forbidden, "the contest is over");
  open_challenge(draft.challenge);
  draft.language = installed_language(languages_, draft.language).id;
  check_sizes(draft);
  const Size size = blank_result(answer_of(draft, languages_)).size;
  const std::lock_guard lock(admission_mutex_);
  admit(author);
  const Id answer = store_.add_answer(author.id, draft, size, secret_seed());
  queue_.add({.answer = answer, .author = author.id});
  return answer;
}

Stage Contest::stage(const Receipt& answer) const {
  if (queue_.is_judging(answer) || scoreboard_.is_behind(answer.id)) return Stage::judging;
  if (answer.requests == 0) return Stage::done;
  // It may have been judged since the receipt was read.
  const auto now = store_.receipts({.author = answer.author.id, .before = answer.id + 1, .most = 1});
  return !now.empty() && now.front().requests == 0 ? Stage::judging : Stage::queued;
}

void Contest::change_rules(const Options& changes) {
  const std::lock_guard host_lock(host_mutex_);
  const Rules changed = rules().as_changed(changes);
  store_.set_options(changed.options());
  {
    const std::lock_guard lock(rules_mutex_);
    rules_ = changed;
  }
  scoreboard_.refresh();
}

void Contest::remove_answer(Id answer) {
  const auto submission = store_.submission(answer);
  if (!submission) return;
  store_.remove_answer(answer);
  queue_.cancel(submission->receipt);
  scoreboard_.note(submission->receipt.author.id, answer);
  scoreboard_.refresh();
}

void Contest::remove_contestant(Id contestant) {
  if (contestant <= 0) return;
  const auto answers = store_.receipts({.author = contestant});
  store_.remove_contestant(contestant);
  for (const Receipt& answer : answers) {
    queue_.cancel(answer);
    scoreboard_.note(contestant, answer.id);
  }
  scoreboard_.refresh();
}

void Contest::rejudge(const std::string& challenge) {
  const std::lock_guard lock(host_mutex_);
  challenges_.reload(challenge);
  store_.request_rejudging(challenge);
  note_cases(challenges_.find(challenge)->summary());
  queue_waiting({.challenge = challenge});
  scoreboard_.refresh();
}

void Contest::queue_waiting(const Selection& selection) {
  for (const Receipt& answer : store_.receipts(selection)) {
    if (answer.requests > 0) queue_.add({answer.verdict.has_value(), answer.id, answer.author.id});
  }
}

void Contest::judge(Id answer, const std::stop_token& stop) {
  // In this order, so that a request to rejudge is never answered with the cases from before it.
  const auto submission = store_.submission(answer);
  const auto challenge = submission ? challenges_.find(submission->receipt.challenge) : nullptr;
  if (!submission || !challenge || submission->receipt.requests == 0) return;
  const auto result =
      judge_submission(*submission, challenge->plan, settings_, rules().deadline_seconds, stop);
  if (!result) return;
  if (result->verdict == Verdict::judge_error)
    log_fault(fmt::format("answer {}: {}", answer, result->message));
  while (!stop.stop_requested()) {
    try {
      if (result->verdict == Verdict::judge_error && submission->result) {
        store_.keep_result(submission->receipt, result->message);
      } else {
        store_.set_result(submission->receipt, *result);
      }
      return scoreboard_.note(submission->receipt.author.id, answer);
    } catch (const Refusal&) {
      std::this_thread::sleep_for(between_tries_to_store);
    }
  }
}

void Contest::judge_in_turn(const std::stop_token& stop) {
  while (const auto turn = queue_.take(stop)) {
    const auto started = FairQueue::Clock::now();
    try {
      std::stop_source ending = queue_.ending_of(*turn);
      const std::stop_callback on_stop(stop, [&] { ending.request_stop(); });
      judge(turn->answer, ending.get_token());
    } catch (const std::exception& error) {
      log_fault(fmt::format("answer {} waits for a rejudging or a restart: {}", turn->answer, error.what()));
    }
    queue_.finish(*turn, started, FairQueue::Clock::now());
  }
}

}  // namespace caddie::server
