#include "server/contest/challenges.hpp"

#include "base/text.hpp"
#include "corpus/corpus.hpp"
#include "writeup/full_statement.hpp"

namespace caddie::server {
namespace {

/// So that its statement gives the rules that hold.
Challenge as_hosted(Challenge challenge, const run::Settings& settings) {
  challenge.freedoms.wrapper = false;
  challenge.limits.time_seconds = settings.time_limit.value_or(challenge.limits.time_seconds);
  challenge.limits.memory_mib = settings.memory_limit.value_or(challenge.limits.memory_mib);
  return challenge;
}

/// Markdown would run the lines of pasted plain text together.
std::string statement_as_markdown(const Challenge& challenge) {
  std::string text = writeup::statement_or_title(challenge);
  if (!challenge.pasted || lowercase(challenge.file().extension().native()) == ".md") return text;
  return "    " + replace_all(trim_end(text), "\n", "\n    ");
}

}  // namespace

HostedChallenge::HostedChallenge(Challenge challenge, const Languages& languages,
                                 const run::Settings& settings, const plan::CaseSelection& cases)
    : plan(as_hosted(std::move(challenge), settings), languages, settings, {.cases = cases}) {
  try {
    if (const auto& obstacle = plan.obstacle()) throw JudgeError(*obstacle);
    if (plan.tools().can_solve()) plan::check_reference(plan.tools(), plan.stored_cases());
  } catch (const JudgeError& error) {
    throw JudgeError(summary().id + ": " + error.what());
  }
  const Challenge& judged = plan.tools().challenge();
  const auto examples = writeup::read_examples(plan.tools());
  statement = writeup::full_statement(judged, statement_as_markdown(judged), examples);
  if (!examples.empty()) first_input = examples.front().input;
}

Challenges::Challenges(std::vector<std::string> operands, Load load)
    : operands_(std::move(operands)), load_(std::move(load)) {
  if (operands_.empty()) throw InputError("there is no challenge to serve");
  for (const auto& operand : operands_) {
    Shared challenge = load_(operand);
    if (find(challenge->summary().id))
      throw InputError("two challenges have the id " + quote(challenge->summary().id));
    all_.push_back(std::move(challenge));
  }
}

std::vector<Challenges::Shared> Challenges::all() const {
  const std::lock_guard lock(mutex_);
  return all_;
}

Challenges::Shared Challenges::find(const std::string& id) const {
  for (Shared& challenge : all()) {
    if (challenge->summary().id == id) return std::move(challenge);
  }
  return nullptr;
}

void Challenges::reload(const std::string& id) {
  const std::vector<Shared> earlier = all();
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (earlier[i]->summary().id != id) continue;
    Shared challenge = load_(operands_[i]);
    const std::lock_guard lock(mutex_);
    all_[i] = std::move(challenge);
  }
}

}  // namespace caddie::server
