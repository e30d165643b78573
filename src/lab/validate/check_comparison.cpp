#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <map>

#include "base/text.hpp"
#include "convention/null_answers.hpp"
#include "lab/validate/context.hpp"
#include "lab/validate/junk.hpp"

namespace caddie::lab {
namespace {

constexpr std::size_t cases_given_junk = 12;
/// A checker that passes one kind of junk on fewer cases than this may just have met right outputs.
constexpr std::size_t least_lax_cases = 3;
/// In the order of their numbers, each output is held against this many of those that follow.
constexpr std::size_t near_outputs = 8;
/// Numbers this close, as a share of their size, are one number that was rounded in two ways.
constexpr double rounding_share = 1e-9;

struct StoredCase {
  const Case* solved;
  Location where;
  std::vector<double> numbers;  ///< Of its output.
};

std::vector<double> numbers_in(const std::string& output) {
  std::vector<double> numbers;
  for (const char* rest = output.c_str(); *rest != 0;) {
    char* end = nullptr;
    const double number = std::strtod(rest, &end);
    if (end != rest && !std::isnan(number)) numbers.push_back(number);
    rest = end != rest ? end : rest + 1;
  }
  return numbers;
}

bool differ_only_by_rounding(const StoredCase& one, const StoredCase& other) {
  return std::ranges::equal(one.numbers, other.numbers, [](double left, double right) {
    return left == right || std::abs(left - right) <= rounding_share * std::abs(left);
  });
}

std::string with_numbers_zeroed(std::string output) {
  std::ranges::replace_if(
      output, [](unsigned char letter) { return std::isdigit(letter) != 0; }, '0');
  // JSON allows no second zero before the point.
  const auto is_spare = [](char left, char right) { return left == '0' && right == '0'; };
  output.erase(std::unique(output.begin(), output.end(), is_spare), output.end());
  return output;
}

/// An answer that does none of the task, and is right on every case only by the tolerance.
std::optional<std::string> idle_answer_passed(judge::ChallengeTools& tools,
                                              const std::vector<StoredCase>& cases) {
  std::vector<Case> solved;
  bool passes_zeros = true;
  bool expects_zeros = true;
  for (const StoredCase& each : cases) {
    solved.push_back(*each.solved);
    const std::string& output = each.solved->output.value();
    const std::string zeroed = with_numbers_zeroed(output);
    passes_zeros = passes_zeros && !tools.dispute(*each.solved, zeroed);
    expects_zeros = expects_zeros && numbers_in(output) == numbers_in(zeroed);
  }
  if (passes_zeros && !expects_zeros) return "an answer that gives 0 for every number";
  return null_answer_let_through(tools.challenge(), solved);
}

void check_tolerance(ValidationContext& context, judge::ChallengeTools& tools,
                     std::vector<StoredCase> cases) {
  const Challenge& challenge = tools.challenge();
  const std::string rule = fmt::format("the tolerance ({})", describe(challenge.comparison.precision));
  if (const auto idle = idle_answer_passed(tools, cases))
    return context.error(key_location(challenge, "compare"),
                         fmt::format("{} passes {}, on every case", rule, *idle));
  for (StoredCase& each : cases) each.numbers = numbers_in(each.solved->output.value());
  std::ranges::stable_sort(cases, {}, &StoredCase::numbers);
  cases.erase(std::unique(cases.begin(), cases.end(), differ_only_by_rounding), cases.end());
  std::size_t confused = 0;
  std::string first;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Case& solved = *cases[index].solved;
    const std::size_t end = std::min(cases.size(), index + near_outputs + 1);
    for (std::size_t near = index - std::min(index, near_outputs); near < end; ++near) {
      const Case& other = *cases[near].solved;
      const std::string& output = other.output.value();
      if (std::ranges::count(solved.right_outputs(), output) > 0 || tools.dispute(solved, output)) continue;
      if (confused++ == 0) {
        first = fmt::format("{} expects {}, and passes {} from {}", solved.name, quote(solved.output.value()),
                            quote(output), other.name);
      }
      break;
    }
  }
  if (confused == 0) return;
  context.warning(key_location(challenge, "compare"),
                  fmt::format("{} passes another case's output in place of {} of the {}: {}", rule, confused,
                              counted(cases.size(), "different output"), first));
}

/// How a checker took one kind of junk.
struct JunkRecord {
  std::size_t offered = 0;
  std::size_t passed = 0;
  std::string example;
};

class CheckerTester {
 public:
  CheckerTester(ValidationContext& context, judge::ChallengeTools& tools, Location declared)
      : context_(context), tools_(tools), declared_(std::move(declared)) {}

  /// Gives whether the checker outlived it.
  bool try_case(const StoredCase& stored, const std::string& other) {
    const Case& solved = *stored.solved;
    // With a reference, the check of the stored outputs has shown this. What a Kattis checker is given as
    // the answer need not be an output itself.
    const auto& checker = tools_.challenge().checker;
    if (!tools_.can_solve() && checker && !checker->kattis && tools_.dispute(solved, solved.output.value()))
      context_.error(stored.where, solved.name + ": the checker refuses the case's own output");
    for (const Junk& junk : junk_for(solved, other, tools_.challenge().output)) {
      std::optional<std::string> objection;
      try {
        objection = tools_.dispute(solved, junk.text);
      } catch (const JudgeError& fault) {
        context_.attempt(declared_, [&] {
          throw JudgeError(
              fmt::format("the checker fails on {}, {} for {}, so an answer that gave it would get "
                          "`judge-error`; it should refuse "
                          "it\n{}",
                          junk.kind, quote(junk.text), solved.name, fault.what()));
        });
        return false;
      }
      // What is not of the output's type never reaches the checker.
      if (objection && objection->starts_with("the output is not")) continue;
      JunkRecord& record = records_[junk.kind];
      ++record.offered;
      if (!objection && record.passed++ == 0) record.example = quote(junk.text) + " for " + solved.name;
    }
    return true;
  }

  void report_laxness() const {
    std::size_t offered = 0;
    std::size_t passed = 0;
    std::vector<std::string> kinds;
    std::string example;
    for (const auto& [kind, record] : records_) {
      offered += record.offered;
      passed += record.passed;
      if (example.empty()) example = record.example;
      if (record.passed == record.offered && record.passed >= least_lax_cases)
        kinds.push_back(fmt::format("{}, on all {} tried, such as {}", kind, counted(record.passed, "case"),
                                    record.example));
    }
    if (passed == offered && offered >= least_lax_cases) {
      context_.error(declared_, fmt::format("the checker refuses nothing: it passed all {}, such as {}",
                                            counted(offered, "junk output"), example));
    } else {
      for (const std::string& kind : kinds) context_.warning(declared_, "the checker passes " + kind);
    }
  }

 private:
  ValidationContext& context_;
  judge::ChallengeTools& tools_;
  Location declared_;
  std::map<std::string, JunkRecord> records_;
};

void check_checker(ValidationContext& context, judge::ChallengeTools& tools,
                   const std::vector<StoredCase>& cases, const Location& declared) {
  CheckerTester tester(context, tools, declared);
  const std::size_t count = std::min(cases.size(), cases_given_junk);
  const auto nth = [&](std::size_t index) -> const StoredCase& {
    return cases[index % count * cases.size() / count];
  };
  for (std::size_t index = 0; index < count; ++index) {
    if (!tester.try_case(nth(index), nth(index + 1).solved->output.value())) return;
  }
  tester.report_laxness();
}

}  // namespace

void check_comparison(ValidationContext& context, judge::ChallengeTools& tools) {
  const Challenge& challenge = tools.challenge();
  std::vector<StoredCase> cases;
  context.each_solved([&](const Tier& tier, const Case& stored) {
    if (tier.name != scale_tier) cases.push_back({&stored, tier.where(stored)});
  });
  if (challenge.checker) {
    const Location& declared = challenge.checker->declared;
    context.attempt(declared, [&] { check_checker(context, tools, cases, declared); });
  } else if (challenge.comparison.mode == Comparison::Mode::floats) {
    check_tolerance(context, tools, std::move(cases));
  }
}

}  // namespace caddie::lab
