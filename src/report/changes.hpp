#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/ranking.hpp"

namespace caddie::report {

/// Where an answer stood in one run.
struct Position {
  Verdict verdict = Verdict::accepted;
  double size = 0;
  std::size_t rank = 0;  ///< 0 if it was not ranked.

  bool operator==(const Position&) const = default;
};

/// In the order that they are listed.
enum class ChangeKind { broken, fixed, verdict, size, added, removed, rank };

inline std::vector<std::string> spellings(ChangeKind) {
  return {"broken", "fixed", "verdict", "size", "added", "removed", "rank"};
}

struct Change {
  ChangeKind kind = ChangeKind::rank;
  const Result* result = nullptr;  ///< The newer one, unless it was removed.
  Scoring scoring = Scoring::bytes;
  std::optional<Position> before;
  std::optional<Position> after;
};

/// The answers whose verdict, size or rank differs. Sizes are in the newer ranking's unit.
std::vector<Change> changes_between(const Ranking& before, const Ranking& after);

}  // namespace caddie::report
