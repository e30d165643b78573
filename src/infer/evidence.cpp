#include "infer/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "model/outcomes.hpp"

namespace caddie::infer {
namespace {

/// A character of output is reckoned as one of ten, and no single case as surer than one in a million.
constexpr double bits_of_a_character = 3.3;
constexpr double most_bits_of_a_case = 20;

double log2_factorial(std::size_t count) {
  double sum = 0;
  for (std::size_t factor = 2; factor <= count; ++factor) sum += std::log2(factor);
  return sum;
}

/// The bits that it takes to say which cases share an output, less those that it takes given the answer's
/// values: what each value means, and where they are wrong. To pass a case that allows several counts for
/// nothing.
double bits_of_grouping(std::vector<const Case*> passed, const std::vector<const Case*>& failed,
                        bool names_are_fixed) {
  std::erase_if(passed, [](const Case* each) { return !each->other_outputs.empty(); });
  if (failed.size() >= passed.size()) return 0;
  std::map<std::optional<std::string_view>, std::size_t> counts;
  for (const auto* group : {&std::as_const(passed), &failed}) {
    for (const Case* each : *group) ++counts[each->output];
  }
  double bits = log2_factorial(passed.size()) + log2_factorial(failed.size());
  if (!names_are_fixed) bits -= log2_factorial(counts.size());
  for (const auto& [outcome, count] : counts) bits -= log2_factorial(count);
  if (counts.size() > 2) bits -= static_cast<double>(failed.size()) * std::log2(counts.size() - 1);
  return std::max(0.0, bits);
}

/// Each different output counts once, apart from one that a constant gives. Where some cases fail, an output
/// that repeats its input says nothing either.
double bits_of_spelling(const Challenge& challenge, const std::vector<const Case*>& passed, bool fails_some) {
  std::map<std::string_view, double> by_output;
  std::set<std::string> counted_outputs;
  for (const Case* each : passed) {
    const auto outputs = each->right_outputs();
    const auto says_nothing = [&](const std::string& output) {
      return (fails_some && output == without_final_newline(each->input)) || counted_outputs.contains(output);
    };
    if (!each->output || std::ranges::any_of(outputs, says_nothing)) continue;
    counted_outputs.insert(outputs.begin(), outputs.end());
    by_output[*each->output] =
        std::min(most_bits_of_a_case, bits_of_a_character * static_cast<double>(each->output->size()));
  }
  double bits = 0;
  double least = by_output.empty() || challenge.output.kind == Kind::grid ? 0 : most_bits_of_a_case;
  for (const auto& [output, worth] : by_output) {
    bits += worth;
    least = std::min(least, worth);
  }
  return bits - least;
}

}  // namespace

double evidence_bits(const Challenge& challenge, const std::vector<const Case*>& passed,
                     const std::vector<const Case*>& failed) {
  const bool is_free_text = outcomes_of(challenge).empty();
  return bits_of_grouping(passed, failed, !is_free_text && !challenge.comparison.is_of_outcomes()) +
         (is_free_text ? bits_of_spelling(challenge, passed, !failed.empty()) : 0);
}

double score_of_guess(double bits, double form, int oddity, std::size_t rivals) {
  return bits + bits_of_form * form - bits_of_an_oddity * oddity - std::log2(rivals + 1);
}

double bits_needed(const Challenge& challenge) {
  constexpr int late_oddity = 2;
  constexpr std::size_t late_rivals = 15;
  return score_to_show - (challenge.freedoms.io != Io::site ? score_of_guess(0, 1, 0, 0)
                                                            : score_of_guess(0, 1, late_oddity, late_rivals));
}

}  // namespace caddie::infer
