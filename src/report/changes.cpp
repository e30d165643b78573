#include "report/changes.hpp"

#include <algorithm>
#include <map>

#include "report/merge.hpp"

namespace caddie::report {
namespace {

using Changes = std::map<AnswerKey, Change>;

/// Fills in one side of each answer's change. The side that comes first chooses the unit.
void record(Changes& changes, const Ranking& ranking, std::optional<Position> Change::*side) {
  for (const auto& board : ranking.boards) {
    const auto add = [&](const Result* result, std::size_t rank) {
      const Change blank{.result = result, .scoring = board.challenge.scoring};
      Change& change = changes.try_emplace(key_of(*result), blank).first->second;
      change.*side = Position{result->verdict, board.size_of(*result, change.scoring), rank};
    };
    for (const auto& entry : board.entries) add(entry.result, entry.rank);
    for (const Result* result : board.rest) add(result, 0);
  }
}

ChangeKind kind_of(const Change& change) {
  if (!change.before) return ChangeKind::added;
  if (!change.after) return ChangeKind::removed;
  if (change.before->verdict == change.after->verdict) {
    return change.before->size == change.after->size ? ChangeKind::rank : ChangeKind::size;
  }
  if (change.before->verdict == Verdict::accepted) return ChangeKind::broken;
  return change.after->verdict == Verdict::accepted ? ChangeKind::fixed : ChangeKind::verdict;
}

}  // namespace

std::vector<Change> changes_between(const Ranking& before, const Ranking& after) {
  Changes all;
  record(all, after, &Change::after);
  record(all, before, &Change::before);
  std::vector<Change> changes;
  for (auto& [key, change] : all) {
    change.kind = kind_of(change);
    if (change.before != change.after) changes.push_back(change);
  }
  std::stable_sort(changes.begin(), changes.end(),
                   [](const Change& left, const Change& right) { return left.kind < right.kind; });
  return changes;
}

}  // namespace caddie::report
