#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace caddie::report {

/// An accepted answer on a challenge's board. Ties share a rank, and the next rank is skipped.
struct Entry {
  const Result* result = nullptr;
  double size = 0;
  std::size_t rank = 0;
  std::size_t language_rank = 0;
  int points = 0;
};

struct Board {
  JudgedChallenge challenge;        ///< Its scoring is the one that was ranked by.
  std::vector<Entry> entries;       ///< Each author's shortest in each language, shortest first.
  std::vector<const Result*> rest;  ///< Superseded or rejected; surprises first.
  bool trusts_wrappers = false;

  /// What it is ranked by. A header or footer could hold the whole solution, so it counts unless trusted.
  double size_of(const Result& result, Scoring scoring) const;
  double size_of(const Result& result) const { return size_of(result, challenge.scoring); }
  /// Those of the shortest answers, each once.
  std::vector<std::string> first_authors() const;
};

struct Standing {
  std::string author;
  std::size_t rank = 0;
  int points = 0;  ///< The sum of the author's best for each challenge.
  std::size_t solved = 0;
  std::map<std::string, int> challenges;  ///< The points for each that is solved, by id.
  std::size_t shortest = 0;               ///< On how many boards the author is first, alone or not.
};

/// The sum of the shortest answer to each challenge that has one.
struct Total {
  std::size_t solved = 0;
  std::map<Scoring, double> sizes;  ///< By the unit that each was ranked by.
};

/// Points into the run that it was made from.
struct Ranking {
  std::vector<Board> boards;
  std::vector<Standing> standings;

  Total total() const;
  /// Whether there are too many challenges to give each a column, or a link.
  bool is_large() const { return boards.size() > 20; }
};

/// Accepted, and not an answer that exists to be rejected.
bool competes(const Result& result);

/// code.golf's points, from the best sizes in the language and in any, and the answers in the language.
int golf_points(double size, double language_best, double best, std::size_t language_answers);

struct RankingRules {
  std::optional<Scoring> by;  ///< Over each challenge's own scoring.
  bool trusts_wrappers = false;
};

Ranking rank_answers(const Run& run, const RankingRules& rules);

/// In bytes, whatever the challenges are scored in.
Total total_bytes(const Run& run);

}  // namespace caddie::report
