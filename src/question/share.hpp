#pragma once

#include <algorithm>
#include <map>

namespace caddie::question {

/// The share of the items, from 0 to 1, that pass the test.
template <typename Items, typename Test>
double share_of(const Items& items, Test test) {
  const auto passing = static_cast<double>(std::count_if(std::begin(items), std::end(items), test));
  return passing / static_cast<double>(std::max<std::size_t>(std::size(items), 1));
}

/// Enough of them that the others are taken for slips or remarks.
template <typename Items, typename Test>
bool holds_for_most(const Items& items, Test test) {
  return share_of(items, test) >= 0.75;
}

/// The key that most items have. There must be an item.
template <typename Items, typename Key>
auto commonest(const Items& items, Key key) {
  std::map<decltype(key(*std::begin(items))), std::size_t> counts;
  for (const auto& item : items) ++counts[key(item)];
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace caddie::question
