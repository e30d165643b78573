#pragma once

#include <vector>

#include "convention/convention.hpp"

/// Lists of arguments to guess, and how they combine.
namespace caddie::infer {

struct ArgumentList {
  std::vector<Argument> arguments;
  int oddity = 0;  ///< How many of its choices are not the usual ones.
};

using ArgumentLists = std::vector<ArgumentList>;

inline void append(ArgumentLists& lists, ArgumentLists more, int oddity = 0) {
  for (auto& list : more) lists.push_back({std::move(list.arguments), list.oddity + oddity});
}

/// Adds, for each list, a copy in which `change` has altered the last argument.
template <typename Change>
void vary(ArgumentLists& lists, int oddity, Change change) {
  for (std::size_t i = 0, count = lists.size(); i < count; ++i) {
    ArgumentList variant = lists[i];
    change(variant.arguments.back());
    variant.oddity += oddity;
    lists.push_back(std::move(variant));
  }
}

/// Each head followed by each tail, the usual ones first, up to some thousands.
inline ArgumentLists product(const ArgumentLists& heads, const ArgumentLists& tails) {
  constexpr std::size_t most_lists = 4000;
  ArgumentLists lists;
  for (const auto& head : heads) {
    for (const auto& tail : tails) {
      auto& both = lists.emplace_back(ArgumentList{.oddity = head.oddity + tail.oddity}).arguments;
      both.reserve(head.arguments.size() + tail.arguments.size());
      for (const auto* part : {&head, &tail})
        both.insert(both.end(), part->arguments.begin(), part->arguments.end());
    }
  }
  std::ranges::stable_sort(lists, {}, &ArgumentList::oddity);
  lists.resize(std::min(lists.size(), most_lists));
  return lists;
}

/// Each list with the extras after it and before it. A program usually has them first.
inline ArgumentLists beside(const ArgumentLists& main, const ArgumentLists& extras, Form form) {
  ArgumentLists lists = form == Form::program ? product(extras, main) : product(main, extras);
  append(lists, form == Form::program ? product(main, extras) : product(extras, main));
  return lists;
}

}  // namespace caddie::infer
