#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/value.hpp"
#include "report/changes.hpp"
#include "report/html/frame.hpp"
#include "report/merge.hpp"
#include "report/ranking.hpp"
#include "report/terminal.hpp"

namespace caddie::report {

/// All that `report` shows. The runs that it was made from must outlive it.
struct Leaderboard {
  std::string title;
  const Archive& archive;
  Ranking ranking;
  std::optional<std::vector<Change>> changes;  ///< Since the baseline, if there is one.
};

std::string leaderboard_text(const Leaderboard& leaderboard, const Terminal& terminal);
std::string leaderboard_markdown(const Leaderboard& leaderboard);
/// The members after "schema": those of a run, then the rankings.
Value::Object leaderboard_json(const Leaderboard& leaderboard);
/// Its standings, then each challenge.
html::Page leaderboard_page(const Leaderboard& leaderboard);
/// One page that loads nothing and, without scripts, still shows everything.
std::string leaderboard_html(const Leaderboard& leaderboard);

}  // namespace caddie::report
