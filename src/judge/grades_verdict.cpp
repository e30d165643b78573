#include "judge/grades_verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "convention/freedoms.hpp"
#include "convention/renaming.hpp"
#include "infer/evidence.hpp"

namespace caddie::judge {
namespace {

bool renames_outcomes(const Challenge& challenge, const Reading& reading) {
  const auto is_renamed = [](const auto& symbol) {
    return lowercase(label_text(symbol.second)) != lowercase(symbol.first);
  };
  return challenge.comparison.is_of_outcomes() &&
         std::ranges::any_of(reading.symbols.value_or(Symbols()), is_renamed);
}

std::vector<std::string> liberties_used(const Challenge& challenge, const Convention& convention,
                                        const Grades& grades) {
  std::vector<std::string> used;
  if (!challenge.pasted) return used;
  if (grades.needs_liberty || renames_outcomes(challenge, convention.result))
    used.push_back(rule::output(challenge));
  if (convention.terms || convention.base) used.push_back(rule::counting(challenge));
  return used;
}

std::string why_set_aside(const Case& excused, const Grades::Excused& why, bool passes_others) {
  if (why.cause == Cause::numbers && passes_others) {
    return fmt::format(
        "it is right until it outgrows its language's numbers, first on the input {} of {}: {}",
        quote(trim_end(excused.input)), excused.name, why.reason);
  }
  return fmt::format("{}{} cannot be judged: {}", passes_others ? "it passes every other case, but " : "",
                     excused.name, why.reason);
}

bool near_terms_suffice(const Challenge& challenge, std::span<const Case> cases, const Grades& grades) {
  std::vector<const Case*> checked;
  for (const Case& each : cases) checked.push_back(&each);
  for (const auto& far : grades.out_of_reach) checked[far.index] = nullptr;
  std::erase(checked, nullptr);
  return infer::evidence_bits(challenge, checked) >= infer::bits_needed(challenge);
}

}  // namespace

std::optional<std::size_t> give_verdict(const Challenge& challenge, const Convention& convention,
                                        std::span<const Case> cases, Grades grades, Result& result) {
  result.passed = grades.passed;
  result.unchecked = grades.out_of_reach.size();
  result.cpu_seconds = grades.cpu_seconds;
  result.peak_memory_bytes = grades.peak_memory_bytes;
  if (!grades.run_as.empty()) result.inferred.push_back(grades.run_as);
  if (!grades.failures.empty()) {
    result.verdict = grades.failures[0].verdict;
    result.failures = std::move(grades.failures);
    return std::nullopt;
  }
  result.liberties = liberties_used(challenge, convention, grades);
  result.verdict = Verdict::unavailable;
  if (const auto& excused = grades.set_aside) {
    result.cause = excused->cause;
    result.message = why_set_aside(cases[excused->index], *excused, grades.passed > 0);
    return excused->index;
  }
  if (!grades.out_of_reach.empty()) {
    const auto& far = *std::ranges::min_element(grades.out_of_reach, {}, &Grades::Excused::index);
    result.message =
        fmt::format("{} not checked, such as {}: {}",
                    counted(result.unchecked, "case") + (result.unchecked == 1 ? " was" : " were"),
                    cases[far.index].name, far.reason);
    if (!near_terms_suffice(challenge, cases, grades)) {
      result.message += ". The others are too few to accept it on";
      return far.index;
    }
  }
  result.verdict = Verdict::accepted;
  return std::nullopt;
}

}  // namespace caddie::judge
