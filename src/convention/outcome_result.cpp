#include "convention/outcome_result.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "convention/compare.hpp"
#include "convention/renaming.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

bool reads_the_same(const Value& stated, const Value& value) {
  if (label_text(stated) == label_text(value)) return true;
  const auto* printed = value.get<std::string>();
  if (printed == nullptr)
    return value.get<bool>() != nullptr && lowercase(label_text(stated)) == label_text(value);
  if (stated.get<std::string>() != nullptr) return false;
  return printed->empty() ? stated.is_null() : read_literal(*printed) == stated;
}

}  // namespace

const std::string* OutcomeValues::outcome_of(const Value& value) const {
  for (const auto& [outcome, own] : symbols_) {
    if (same_value(own, value)) return &outcome;
  }
  for (const auto& [outcome, own] : symbols_) {
    if (!exact_.contains(outcome) && reads_the_same(own, value)) return &outcome;
  }
  return nullptr;
}

Assessment OutcomeValues::assess(const std::vector<std::string>& expected, const Value& value) {
  if (expected.size() == 1 && undecided_.empty()) return assess_one(expected[0], value);
  OutcomeValues next = *this;
  Assessment assessment = next.assess_any(expected, value);
  if (!assessment.right) return assessment;
  if (!next.can_all_be_decided()) {
    return {.actual = label_text(value),
            .note = fmt::format(
                "it gave {}, and with its values on other cases that leaves no one value for each outcome",
                shown_value(value))};
  }
  *this = std::move(next);
  return assessment;
}

Assessment OutcomeValues::assess_any(const std::vector<std::string>& expected, const Value& value) {
  if (const std::string* meant = outcome_of(value)) {
    const auto found = std::ranges::find(expected, *meant);
    return assess_one(found == expected.end() ? expected[0] : *found, value);
  }
  std::vector<std::string> free = expected;
  std::erase_if(free, [&](const std::string& outcome) { return find_symbol(symbols_, outcome) != nullptr; });
  if (free.size() < 2) return assess_one(free.empty() ? expected[0] : free[0], value);
  const auto earlier =
      std::ranges::find_if(undecided_, [&](const Undecided& one) { return same_value(one.value, value); });
  if (earlier == undecided_.end()) {
    undecided_.push_back({value, std::move(free)});
  } else {
    std::erase_if(earlier->outcomes,
                  [&](const std::string& outcome) { return std::ranges::count(free, outcome) == 0; });
  }
  return {.right = true};
}

bool OutcomeValues::can_all_be_decided() const {
  // A bipartite matching, by augmenting paths.
  std::map<std::string, const Undecided*> owners;
  std::set<std::string> tried;
  const std::function<bool(const Undecided&)> place = [&](const Undecided& one) {
    return std::ranges::any_of(one.outcomes, [&](const std::string& outcome) {
      if (find_symbol(symbols_, outcome) != nullptr || !tried.insert(outcome).second) return false;
      if (owners.contains(outcome) && !place(*owners[outcome])) return false;
      owners[outcome] = &one;
      return true;
    });
  };
  return std::ranges::all_of(undecided_, [&](const Undecided& one) {
    tried.clear();
    const std::string* meant = outcome_of(one.value);
    return meant != nullptr ? std::ranges::count(one.outcomes, *meant) > 0 : place(one);
  });
}

Assessment OutcomeValues::assess_one(const std::string& expected, const Value& value) {
  const std::string* meant = outcome_of(value);
  const auto own =
      std::find_if(symbols_.begin(), symbols_.end(), [&](const auto& one) { return one.first == expected; });
  if (meant == nullptr ? own == symbols_.end() : *meant == expected) {
    if (find_symbol(fixed_, expected) != nullptr) return {.right = true};
    (own == symbols_.end() ? symbols_.emplace_back(expected, value) : *own).second = value;
    exact_.insert(expected);
    return {.right = true};
  }
  if (meant != nullptr) return {.actual = *meant};
  Assessment wrong{.actual = label_text(value)};
  if (exact_.contains(expected) || label_text(own->second) != expected) {
    wrong.note = fmt::format("it gave {}, but its value for {} is {} on other cases, and must not vary",
                             shown_value(value), expected, shown_value(own->second));
  }
  return wrong;
}

std::string shown_value(const Value& value) {
  constexpr std::size_t longest = 40;
  if (const auto* text = value.get<std::string>()) return quote(*text, longest);
  const std::string text = printable(label_text(value));
  return text.size() <= longest ? text : quote(text, longest);
}

}  // namespace caddie::inline convention
